#pragma once

#include "core/Match.h"

#include <QList>
#include <QString>

namespace warren {

class Timeline;

/// A small picture of a finished game, for a feedback page. Drawing it needs no display.
struct Sketch {
    QString svg;    ///< Empty if the game has no such picture.
    QString legend; ///< A sentence that explains the picture's symbols.
};

/// Builds SVG in which each cell is one unit across and is centred on its column and row.
class SvgDrawing {
public:
    SvgDrawing(Cell corner, Size size, const char* ground);

    void square(Cell cell, double side, const char* colour);
    void disc(Cell cell, double radius, const char* colour);
    void line(const QList<Cell>& cells, double width, const char* colour);
    QString svg() const;

private:
    Cell corner_;
    Size size_;
    QString body_;
};

/// Returns the cells that `placeIn` gives over a game's last `moves` moves, without repeats in a
/// row.
QList<Cell> trailOf(const Timeline& timeline, int moves,
                    const std::function<Cell(const Match&)>& placeIn);

} // namespace warren
