#include "games/rabbit/Kits.h"

#include "core/Text.h"

namespace warren::rabbit {

Kit burchsKit() {
    return {.name = "rabbit",
            .javaDriver = "hunts",
            .entry = "decide",
            .classNames = {{"Rabbit", "Player", "Fox"}},
            .provided = {"Direction", "Entity", "Game", "Player"},
            .withheld = {"Controller", "Grader", "MessageView", "Model", "RabbitHunt", "View"},
            .handedOut =
                R"(decide\s*\(\s*\)\s*\{\s*return\s+(\w+\.)*random\w*\s*\([^;]*\)\s*;\s*\})",
            .sideMarkers = {"isFox", "is_fox"}};
}

Kit foxsKit() {
    Kit kit = burchsKit();
    std::swap(kit.classNames[0].player, kit.classNames[0].opponent);
    kit.handedOut.clear();
    kit.sideMarkers = QStringList{"isRabbit", "is_rabbit"};
    kit.isSecondSide = true;
    kit.preface = Text::tr("You are the fox: catch the rabbit within 100 steps.\n"
                           "You start from the given fox, which soon ends up trotting round\n"
                           "the edge. First try other numbers for the turn that it takes at a\n"
                           "bush (the 1 in its list of turns), and grade each.");
    return kit;
}

Kit matuszeksKit() {
    return {
        .name = "matuszek",
        .javaDriver = "hunts",
        .entry = "decideMove",
        .classNames = {{"Rabbit", "Animal", "Fox"},
                       {"Bunny", "Animal", "Wolf"},
                       {"Person", "Creature", "Monster"}},
        .provided = {"Animal", "Model"},
        .withheld = {"Bush", "Controller", "RabbitHunt", "View"},
        .handedOut =
            R"(decideMove\s*\(\s*\)\s*\{\s*return\s+(\w+\.)*random\w*\s*\([^;]*\)\s*;\s*\})",
        .otherVersions = {{"decideDirection",
                           Text::tr("It is written for Aarhus University's version of Rabbit Hunt, "
                                    "a different game that Warren does not have.")}},
        .removedMembers = {
            {R"(symbol: +(method (look|distance)\(|variable (field|fox|wolf|monster)).*location: .*\bModel\b)",
             Text::tr("Warren's Model leaves that member out, because it would show where the fox "
                      "is. Use the rabbit's own look(direction) and distance(direction).")}}};
}

} // namespace warren::rabbit
