#include "ui/puzzle/Door.h"

#include "core/Text.h"
#include "ui/play/BoardScene.h"
#include "ui/play/Shapes.h"

#include <QtMath>

namespace warren::puzzle {
namespace {

constexpr double halfDoorway = 23;
constexpr double doorwayHeight = 64;
constexpr QRgb darkness = 0x0d1119;

QColor colourOfFrame(Fields fields) {
    return std::array<QRgb, 4>{0x3fbf67, 0xf0404c, 0xffdc3c, 0xff8c1a}[fields];
}

/// Returns the y coordinate of the arch at `x`, measured from the middle of the doorway.
double archAt(double x) {
    return halfDoorway - doorwayHeight -
           std::sqrt(std::max(0.0, halfDoorway * halfDoorway - x * x));
}

/// Returns the vertical slice of the doorway between two x coordinates.
QPolygonF sliceOfDoorway(double from, double to) {
    constexpr int corners = 20;
    QPolygonF slice({QPointF(from, 0)});
    for (int corner = 0; corner <= corners; ++corner) {
        const double x = from + (to - from) * (1 - qCos(M_PI * corner / corners)) / 2;
        slice.append({x, archAt(x)});
    }
    return slice << QPointF(to, 0);
}

/// Returns the doorway's outline, enlarged by `margin` at the sides and top.
QPolygonF doorwayWith(double margin) {
    return QTransform::fromScale(1 + margin / halfDoorway, 1 + margin / doorwayHeight)
        .map(sliceOfDoorway(-halfDoorway, halfDoorway));
}

void drawBars(QPainter& painter, double angle) {
    const QColor red = colourOfFrame(RedField);
    for (int bar = 0; bar < 4; ++bar) {
        const double x = halfDoorway * (bar - 1.5) / 2.5;
        const double pulse = qSin(angle + 2.1 * bar);
        const auto beam = [&](double half) {
            return QRectF(QPointF(x - half, archAt(x)), QPointF(x + half, 0));
        };
        fillShape(painter, beam(2.6 + pulse), blend(darkness, red, 0.35 + 0.12 * pulse), false);
        fillShape(painter, beam(0.9 + 0.3 * pulse), red.lighter(125 + qRound(15 * pulse)));
    }
}

void drawWaves(QPainter& painter, double angle) {
    constexpr int corners = 24;
    const QColor yellow = colourOfFrame(YellowField);
    for (int wave = 0; wave < 4; ++wave) {
        QPolygonF line;
        for (int corner = 0; corner <= corners; ++corner)
            line.append(
                {(halfDoorway - (wave == 3 ? 1.5 : 0)) * (2.0 * corner / corners - 1),
                 -7 - 13 * wave +
                     2.6 * qSin(4 * M_PI * corner / corners + (wave % 2 == 0 ? angle : -angle))});
        fillShape(painter, ribbon(line, {0, 2.8}), blend(darkness, yellow, 0.3), false);
        fillShape(painter, ribbon(line, {0, 1.2}), yellow);
    }
}

void drawWayOut(QPainter& painter, double opened) {
    fillShape(painter, QRectF(-halfDoorway, -19, 2 * halfDoorway, 19), QColor(0x8fd47f), false);
    painter.setBrush(QColor(0xffe066));
    painter.drawEllipse(QPointF(8, -44), 6, 6);
    for (const double side : {-1.0, 1.0})
        if (opened < 1)
            fillShape(
                painter,
                sliceOfDoorway(side * (0.4 + opened * (halfDoorway - 0.4)), side * halfDoorway),
                QColor(0x7d93a8));
}

} // namespace

QString describe(Fields fields) {
    return QStringList{Text::tr("Both fields off"), Text::tr("Red field on"),
                       Text::tr("Yellow field on"), Text::tr("Both fields on")}[fields];
}

void Door::paint(QPainter& painter) const {
    const double angle = 2 * M_PI * (shimmer - std::floor(shimmer));
    const QColor frame = colourOfFrame(fields);
    const double glow = fields == NoField ? 0 : qSin(angle);
    fillShape(painter, doorwayWith(6 + 0.7 * glow), blend(0x343f54, frame, 0.3 + 0.08 * glow));
    fillShape(painter, doorwayWith(3.5), frame);
    fillShape(painter, doorwayWith(0), fields == NoField ? QColor(0xd6f1ff) : darkness);
    if (fields == NoField)
        drawWayOut(painter, opened);
    if ((fields & RedField) != 0)
        drawBars(painter, angle);
    if ((fields & YellowField) != 0)
        drawWaves(painter, angle);
}

void Door::paintSign(QPainter& painter) const {
    drawBadge(painter, {-52, -17, 104, 17}, describe(fields), 10, Qt::white, darkness,
              colourOfFrame(fields));
}

} // namespace warren::puzzle
