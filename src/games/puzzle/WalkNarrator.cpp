#include "games/puzzle/WalkNarrator.h"

#include "core/Text.h"
#include "core/Timeline.h"
#include "games/puzzle/Walk.h"

namespace warren::puzzle {

QString frameColour(Fields fields) {
    return QStringList{Text::tr("green"), Text::tr("red"), Text::tr("yellow"),
                       Text::tr("orange")}[fields];
}

QString nameOf(Step step) {
    return QStringList{Text::tr("forward"), Text::tr("backward"), Text::tr("left"),
                       Text::tr("right")}[step];
}

QString WalkNarrator::lastMove(const Match& match) const {
    const auto& walk = static_cast<const Walk&>(match);
    if (const auto step = walk.last(); step && walk.wasRefused())
        return Text::tr("Moving %1 is not permitted.").arg(nameOf(*step));
    const Puzzle& puzzle = modelOf(match);
    return Text::tr("At (%1, %2). The frame is %3.")
        .arg(puzzle.getX())
        .arg(puzzle.getY())
        .arg(frameColour(puzzle.position().fields));
}

QString WalkNarrator::summary(const Match& match) const {
    return (match.isOver() ? Text::tr("Solved in %1 moves") : Text::tr("Not solved after %1 moves"))
        .arg(match.outcome().steps);
}

QJsonObject WalkNarrator::details(const Match& start, const std::vector<Move>& /*moves*/) const {
    return {{"par", parIn(start.outcome())}};
}

bool WalkNarrator::playInTerminal(Match& match, Dialogue& dialogue) const {
    const Cell door = modelOf(match).level().door;
    dialogue.say(
        Text::tr("Stand at (%1, %2) with both force fields off.").arg(door.column).arg(door.row));
    dialogue.say(lastMove(match));
    while (!match.isOver()) {
        match.apply(dialogue.ask(Text::tr("Forward, backward, left or right?"),
                                 {"forward", "backward", "left", "right"}));
        dialogue.say(lastMove(match));
    }
    dialogue.say(summary(match));
    return true;
}

Sketch WalkNarrator::sketch(const Timeline& timeline) const {
    constexpr int moves = 200;
    const Level& level = modelOf(timeline.end()).level();
    SvgDrawing drawing({}, level.tiles.size(), "#3a4256");
    forEachCell(level.tiles.size(), [&](Cell cell) {
        const Tile tile = level.tiles[cell];
        if (tile != Tile::Pillar)
            drawing.square(cell, 0.92,
                           tile == Tile::Red      ? "#e98880"
                           : tile == Tile::Yellow ? "#f2d16b"
                                                  : "#dfe3ea");
    });
    drawing.square(level.door, 0.45, "#2f9e57");
    const QList<Cell> trail =
        trailOf(timeline, moves, [](const Match& match) { return modelOf(match).position().cell; });
    drawing.line(trail, 0.08, "#1f4fa8");
    drawing.disc(trail.last(), 0.18, "#1f4fa8");
    return {drawing.svg(), Text::tr("The blue line is the end of the walk, and the green square is "
                                    "the tile in front of the door.")};
}

} // namespace warren::puzzle
