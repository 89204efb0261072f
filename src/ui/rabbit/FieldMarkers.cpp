#include "ui/rabbit/FieldMarkers.h"

#include "ui/common/Art.h"
#include "ui/play/BoardScene.h"

#include <QEasingCurve>

namespace warren::rabbit {

void drawAlert(QPainter& painter, QPointF animal, double pixel, double growth) {
    const double size =
        std::max(1.0, pixel * 0.55) * QEasingCurve(QEasingCurve::OutBack).valueForProgress(growth);
    painter.save();
    painter.translate(animal + QPointF(28, -36) * std::max(1.0, pixel * 0.5));
    painter.scale(size, size);
    painter.setPen(QPen(Qt::white, 3));
    painter.setBrush(QColor(0xe03131));
    painter.drawEllipse(QPointF(), 16, 16);
    painter.setPen(QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(0, -8, 0, 1));
    painter.drawPoint(QPointF(0, 8.5));
    painter.restore();
}

void drawLastSeen(QPainter& painter, const QString& picture, QPointF place, double pixel,
                  int stepsAgo) {
    constexpr double stepsRemembered = 12;
    const double freshness = std::max(0.0, 1 - stepsAgo / stepsRemembered);
    const double radius = std::max(30.0, 8 * pixel);
    painter.save();
    painter.setOpacity(0.5 * freshness);
    art::draw(painter, picture, {place - QPointF(26, 26), QSizeF(52, 52)});
    painter.setOpacity(freshness);
    painter.setPen(QPen(QColor(0xffa94d), std::max(3.5, 2 * pixel), Qt::DotLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(place, radius, radius);
    painter.restore();
}

void drawTurnRing(QPainter& painter, QPointF animal, double pixel) {
    const double radius = std::max(50.0, 14 * pixel);
    painter.setPen(QPen(QColor(0x1864ab), std::max(6.0, 2.5 * pixel)));
    painter.setBrush(QColor(255, 255, 255, 130));
    painter.drawEllipse(animal, radius, radius);
}

void drawLocator(QPainter& painter, QPointF animal, double pixel, const QString& name,
                 const QColor& colour, const QRectF& field) {
    const QColor ink(0x1b2b1f);
    QRectF tag(-29, animal.y() - field.top() < 36 * pixel ? 15 : -33, 58, 18);
    tag.moveLeft(
        std::max((field.left() - animal.x()) / pixel,
                 std::min(tag.left(), (field.right() - animal.x()) / pixel - tag.width())));
    painter.save();
    painter.translate(animal);
    painter.scale(pixel, pixel);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(ink, 4), QPen(colour, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(), 11, 11);
    }
    drawBadge(painter, tag, name, 11, Qt::white, ink);
    painter.restore();
}

void drawBurrow(QPainter& painter, QPointF rabbit, double growth) {
    painter.setPen(QPen(QColor(0x9c7248), 8 * growth));
    painter.setBrush(QColor(0x3b2714));
    painter.drawEllipse(rabbit + QPointF(0, 22), 38 * growth, 16 * growth);
}

} // namespace warren::rabbit
