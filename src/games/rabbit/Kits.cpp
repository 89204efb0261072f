#include "games/rabbit/Kits.h"

namespace warren::rabbit {

Kit burchsKit() {
    return {.name = "rabbit",
            .javaDriver = "hunts",
            .entry = "decide",
            .casts = {{"Rabbit", "Player", "Fox"}},
            .provided = {"Direction", "Entity", "Game", "Player"},
            .withheld = {"Controller", "Grader", "MessageView", "Model", "RabbitHunt", "View"},
            .handedOut =
                R"(decide\s*\(\s*\)\s*\{\s*return\s+(\w+\.)*random\w*\s*\([^;]*\)\s*;\s*\})",
            .apiHeading = "Rabbit Hunt",
            .opponentSource = "fox/Fox.h"};
}

Kit matuszeksKit() {
    return {.name = "matuszek",
            .javaDriver = "hunts",
            .entry = "decideMove",
            .casts = {{"Rabbit", "Animal", "Fox"}, {"Bunny", "Animal", "Wolf"}},
            .provided = {"Animal", "Model"},
            .withheld = {"Bush", "Controller", "RabbitHunt", "View"},
            .handedOut =
                R"(decideMove\s*\(\s*\)\s*\{\s*return\s+(\w+\.)*random\w*\s*\([^;]*\)\s*;\s*\})",
            .apiHeading = "Matuszek's Rabbit Hunt",
            .opponentSource = "fox/MatuszekFox.h"};
}

} // namespace warren::rabbit
