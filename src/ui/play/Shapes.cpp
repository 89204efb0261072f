#include "ui/play/Shapes.h"

#include <QVarLengthArray>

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
    // An edge along the rows or columns of pixels has no steps to smooth.
    const bool isTurned = painter.transform().isRotating();
    QVarLengthArray<QLineF, 80> slopes;
    for (qsizetype corner = 0; corner < shape.size(); ++corner)
        if (const QLineF edge(shape[corner], shape[(corner + 1) % shape.size()]);
            isTurned || (edge.dx() != 0 && edge.dy() != 0))
            slopes.append(edge);
    if (slopes.isEmpty())
        return;
    painter.setPen(QPen(colour, 0));
    painter.drawLines(slopes.constData(), static_cast<int>(slopes.size()));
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
