#include "classroom/reports/Sketch.h"

#include "core/Text.h"
#include "games/demon/Layout.h"
#include "games/demon/Search.h"
#include "games/puzzle/Walk.h"
#include "games/rabbit/Hunt.h"

namespace warren {
namespace {

/// SVG in which a cell is one unit across, and its centre has its own coordinates.
class Drawing {
public:
    Drawing(Cell corner, Size size, const char* ground) : corner_(corner), size_(size) {
        body_ = QString(R"(<rect x="%1" y="%2" width="100%" height="100%" fill="%3"/>)")
                    .arg(corner.column - 0.5)
                    .arg(corner.row - 0.5)
                    .arg(ground);
    }

    void square(Cell cell, double side, const char* colour) {
        body_ += QString(R"(<rect x="%1" y="%2" width="%3" height="%3" rx=".12" fill="%4"/>)")
                     .arg(cell.column - side / 2)
                     .arg(cell.row - side / 2)
                     .arg(side)
                     .arg(colour);
    }

    void disc(Cell cell, double radius, const char* colour) {
        body_ += QString(R"(<circle cx="%1" cy="%2" r="%3" fill="%4"/>)")
                     .arg(cell.column)
                     .arg(cell.row)
                     .arg(radius)
                     .arg(colour);
    }

    void line(const QList<Cell>& cells, double width, const char* colour) {
        QStringList points;
        for (const Cell cell : cells)
            points.append(QString("%1,%2").arg(cell.column).arg(cell.row));
        body_ += QString(R"(<polyline points="%1" stroke="%2" stroke-width="%3" fill="none"/>)")
                     .arg(points.join(' '), colour, QString::number(width));
    }

    QString svg() const {
        return QString(R"(<svg role="img" viewBox="%1 %2 %3 %4" stroke-linejoin="round" )"
                       R"(stroke-linecap="round">%5</svg>)")
            .arg(corner_.column - 0.5)
            .arg(corner_.row - 0.5)
            .arg(size_.columns)
            .arg(size_.rows)
            .arg(body_);
    }

private:
    Cell corner_;
    Size size_;
    QString body_;
};

/// Where someone was over the last so many moves, with no place twice running.
QList<Cell> trailOf(const Timeline& timeline, int moves,
                    const std::function<Cell(const Match&)>& placeIn) {
    const int first = std::max(0, timeline.length() - moves);
    const std::unique_ptr<Match> match = timeline.at(first);
    QList<Cell> trail{placeIn(*match)};
    for (int move = first; move < timeline.length(); ++move) {
        match->apply(timeline.record().moves[move].action);
        if (const Cell cell = placeIn(*match); cell != trail.last())
            trail.append(cell);
    }
    return trail;
}

Sketch sketchOfHunt(const Timeline& timeline) {
    constexpr int steps = 10;
    constexpr int widest = 15;
    const rabbit::Field& field = rabbit::modelOf(timeline.end()).field();
    // Row 0 is in the south.
    const auto flipped = [&](Cell cell) {
        return Cell{field.size().rows - 1 - cell.row, cell.column};
    };
    const QList<Cell> hare = trailOf(timeline, 2 * steps, [&](const Match& match) {
        return flipped(rabbit::modelOf(match).rabbit().cell());
    });
    const QList<Cell> fox = trailOf(timeline, 2 * steps, [&](const Match& match) {
        return flipped(rabbit::modelOf(match).fox().cell());
    });
    const Size size{std::min(widest, field.size().rows), std::min(widest, field.size().columns)};
    const Cell corner{
        std::clamp(hare.last().row - widest / 2, 0, field.size().rows - size.rows),
        std::clamp(hare.last().column - widest / 2, 0, field.size().columns - size.columns)};
    Drawing drawing(corner, size, "#a5cf7c");
    forEachCell(size, [&](Cell cell) {
        if (field.isBush(flipped(corner + cell)))
            drawing.disc(corner + cell, 0.46, "#33713c");
    });
    drawing.line(fox, 0.3, "#d9541e");
    drawing.line(hare, 0.16, "#fff");
    drawing.disc(fox.last(), 0.5, "#d9541e");
    drawing.disc(hare.last(), 0.3, "#fff");
    return {drawing.svg(),
            Text::tr("The lines are the last ten steps: white for the rabbit, and orange for the "
                     "fox. The green discs are bushes.")};
}

Sketch sketchOfWalk(const Timeline& timeline) {
    constexpr int moves = 200;
    const puzzle::Level& level = puzzle::modelOf(timeline.end()).level();
    Drawing drawing({}, level.tiles.size(), "#3a4256");
    forEachCell(level.tiles.size(), [&](Cell cell) {
        const puzzle::Tile tile = level.tiles[cell];
        if (tile != puzzle::Tile::Pillar)
            drawing.square(cell, 0.92,
                           tile == puzzle::Tile::Red      ? "#e98880"
                           : tile == puzzle::Tile::Yellow ? "#f2d16b"
                                                          : "#dfe3ea");
    });
    drawing.square(level.door, 0.45, "#2f9e57");
    const QList<Cell> trail = trailOf(
        timeline, moves, [](const Match& match) { return puzzle::modelOf(match).position().cell; });
    drawing.line(trail, 0.08, "#1f4fa8");
    drawing.disc(trail.last(), 0.18, "#1f4fa8");
    return {drawing.svg(), Text::tr("The blue line is the end of the walk, and the green square is "
                                    "the tile in front of the door.")};
}

Sketch sketchOfSearch(const Timeline& timeline) {
    const demon::Model& model = demon::modelOf(timeline.end());
    const demon::Maze& maze = model.maze();
    const demon::Layout map = demon::Layout::of(maze);
    Cell least = map.cellOf(0);
    Cell most = least;
    for (int room = 0; room < maze.roomCount(); ++room) {
        const Cell cell = map.cellOf(room);
        least = {std::min(least.row, cell.row), std::min(least.column, cell.column)};
        most = {std::max(most.row, cell.row), std::max(most.column, cell.column)};
    }
    Drawing drawing(least, {most.row - least.row + 1, most.column - least.column + 1}, "#2b2738");
    for (int room = 0; room < maze.roomCount(); ++room)
        for (const int other : maze.rooms[room].doors)
            if (other != demon::noRoom)
                drawing.line({map.cellOf(room), map.cellOf(other)}, 0.2, "#6c6584");
    for (int room = 0; room < maze.roomCount(); ++room)
        drawing.square(map.cellOf(room), 0.66,
                       model.numberOf(room) == demon::noRoom ? "#6c6584" : "#e6dcc3");
    drawing.disc(map.cellOf(maze.demon), 0.22, "#e5484d");
    drawing.disc(map.cellOf(model.room()), 0.2, "#1f4fa8");
    return {drawing.svg(), Text::tr("The pale rooms were visited. The hunter ended at the blue "
                                    "disc, and the demon is at the red one.")};
}

} // namespace

Sketch Sketch::of(const Timeline& timeline) {
    static const QMap<QString, Sketch (*)(const Timeline&)> byFamily{{"rabbit", sketchOfHunt},
                                                                     {"fox", sketchOfHunt},
                                                                     {"puzzle", sketchOfWalk},
                                                                     {"demon", sketchOfSearch}};
    const auto draw = byFamily.value(timeline.game().info().family);
    return draw != nullptr ? draw(timeline) : Sketch();
}

} // namespace warren
