#include "games/demon/SearchNarrator.h"

#include "core/Text.h"
#include "core/Timeline.h"
#include "games/demon/Layout.h"
#include "games/demon/Search.h"
#include "games/demon/Tester.h"

namespace warren::demon {
namespace {

/// Connects the handout's Player::choose() to a terminal.
struct TerminalUser {
    Dialogue& dialogue;

    Choice next() const {
        const int kind = dialogue.ask(Text::tr("Ask or beam?"), {"ask", "beam"});
        return {static_cast<Choice::Kind>(kind),
                allSides[dialogue.ask(Text::tr("North, south, east or west?"),
                                      {"north", "south", "east", "west"})]};
    }

    void show(Choice choice, bool answer) const {
        dialogue.say((choice.kind == Choice::Ask ? Text::tr("Ask %1: %2") : Text::tr("Beam %1: %2"))
                         .arg(nameOf(choice.side), answer ? "true" : "false"));
    }
};

} // namespace

QString SearchNarrator::lastMove(const Match& match) const {
    const auto& last = static_cast<const Search&>(match).last();
    if (!last)
        return Text::tr("In room 1. The demon is somewhere else.");
    const QString side = nameOf(last->choice.side);
    if (last->choice.kind == Choice::Ask)
        return (last->answer ? Text::tr("Asked %1: a door. Cost %2.")
                             : Text::tr("Asked %1: a wall. Cost %2."))
            .arg(side)
            .arg(last->cost);
    return last->answer ? Text::tr("Beamed %1 to room %2. Free.").arg(side).arg(last->to + 1)
                        : Text::tr("Beamed %1 into a wall. Cost %2.").arg(side).arg(last->cost);
}

QString SearchNarrator::summary(const Match& match) const {
    return (match.isOver() ? Text::tr("Found the demon. Score: %1")
                           : Text::tr("The demon is not found. Score: %1"))
        .arg(costIn(match.outcome()));
}

QJsonObject SearchNarrator::details(const Match& start, const std::vector<Move>& moves) const {
    const auto match = start.clone();
    for (const Move& move : moves)
        match->apply(move.action);
    return {{"cost", costIn(match->outcome())}};
}

bool SearchNarrator::playInTerminal(Match& match, Dialogue& dialogue) const {
    dialogue.say(Text::tr("Find the demon. Asking costs 1; beaming is free through a door, and "
                          "costs 3 into a wall."));
    TerminalUser user{dialogue};
    const int score = Tester::run(modelOf(match).maze(), user);
    dialogue.say(Text::tr("You found the demon!\nScore: %1").arg(score));
    return true;
}

Sketch SearchNarrator::sketch(const Timeline& timeline) const {
    const Model& model = modelOf(timeline.end());
    const Maze& maze = model.maze();
    const Layout map = Layout::of(maze);
    Cell least = map.cellOf(0);
    Cell most = least;
    for (int room = 0; room < maze.roomCount(); ++room) {
        const Cell cell = map.cellOf(room);
        least = {std::min(least.row, cell.row), std::min(least.column, cell.column)};
        most = {std::max(most.row, cell.row), std::max(most.column, cell.column)};
    }
    SvgDrawing drawing(least, {most.row - least.row + 1, most.column - least.column + 1},
                       "#2b2738");
    for (int room = 0; room < maze.roomCount(); ++room)
        for (const int other : maze.rooms[room].doors)
            if (other != noRoom)
                drawing.line({map.cellOf(room), map.cellOf(other)}, 0.2, "#6c6584");
    for (int room = 0; room < maze.roomCount(); ++room)
        drawing.square(map.cellOf(room), 0.66,
                       model.numberOf(room) == noRoom ? "#6c6584" : "#e6dcc3");
    drawing.disc(map.cellOf(maze.demon), 0.22, "#e5484d");
    drawing.disc(map.cellOf(model.room()), 0.2, "#1f4fa8");
    return {drawing.svg(), Text::tr("The pale rooms were visited. The hunter ended at the blue "
                                    "disc, and the demon is at the red one.")};
}

} // namespace warren::demon
