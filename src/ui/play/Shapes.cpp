#include "ui/play/Shapes.h"

#include <algorithm>

namespace warren {

void fillShape(QPainter& painter, const QPolygonF& shape, const QColor& colour, bool isSmooth) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(shape);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isSmooth)
        return;
    painter.setPen(QPen(colour, 0));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(shape);
}

QColor blend(const QColor& ground, const QColor& colour, double opacity) {
    const auto mixed = [&](int under, int over) {
        return qRound(under + (over - under) * opacity);
    };
    return {mixed(ground.red(), colour.red()), mixed(ground.green(), colour.green()),
            mixed(ground.blue(), colour.blue())};
}

QPolygonF ribbon(const QPolygonF& line, QPointF halfWidth) {
    QPolygonF outline = line.translated(halfWidth);
    std::transform(line.rbegin(), line.rend(), std::back_inserter(outline),
                   [&](QPointF point) { return point - halfWidth; });
    return outline;
}

void fillLine(QPainter& painter, const QLineF& line, double width, const QColor& colour) {
    if (!line.isNull())
        fillShape(painter,
                  ribbon(QPolygonF({line.p1(), line.p2()}),
                         QPointF(-line.dy(), line.dx()) * width / 2 / line.length()),
                  colour);
}

} // namespace warren
