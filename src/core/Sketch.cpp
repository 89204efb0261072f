#include "core/Sketch.h"

#include "core/Timeline.h"

namespace warren {

SvgDrawing::SvgDrawing(Cell corner, Size size, const char* ground) : corner_(corner), size_(size) {
    body_ = QString(R"(<rect x="%1" y="%2" width="100%" height="100%" fill="%3"/>)")
                .arg(corner.column - 0.5)
                .arg(corner.row - 0.5)
                .arg(ground);
}

void SvgDrawing::square(Cell cell, double side, const char* colour) {
    body_ += QString(R"(<rect x="%1" y="%2" width="%3" height="%3" rx=".12" fill="%4"/>)")
                 .arg(cell.column - side / 2)
                 .arg(cell.row - side / 2)
                 .arg(side)
                 .arg(colour);
}

void SvgDrawing::disc(Cell cell, double radius, const char* colour) {
    body_ += QString(R"(<circle cx="%1" cy="%2" r="%3" fill="%4"/>)")
                 .arg(cell.column)
                 .arg(cell.row)
                 .arg(radius)
                 .arg(colour);
}

void SvgDrawing::line(const QList<Cell>& cells, double width, const char* colour) {
    QStringList points;
    for (const Cell cell : cells)
        points.append(QString("%1,%2").arg(cell.column).arg(cell.row));
    body_ += QString(R"(<polyline points="%1" stroke="%2" stroke-width="%3" fill="none"/>)")
                 .arg(points.join(' '), colour, QString::number(width));
}

QString SvgDrawing::svg() const {
    return QString(R"(<svg role="img" viewBox="%1 %2 %3 %4" stroke-linejoin="round" )"
                   R"(stroke-linecap="round">%5</svg>)")
        .arg(corner_.column - 0.5)
        .arg(corner_.row - 0.5)
        .arg(size_.columns)
        .arg(size_.rows)
        .arg(body_);
}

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

} // namespace warren
