#include "ui/puzzle/Door.h"

#include "core/Text.h"
#include "ui/play/BoardScene.h"

#include <QPainterPath>
#include <QtMath>

namespace warren::puzzle {
namespace {

constexpr double halfDoorway = 23;
constexpr double doorwayHeight = 64;

/// The top of the arch, `x` from its middle.
double archAt(double x) {
    return halfDoorway - doorwayHeight -
           std::sqrt(std::max(0.0, halfDoorway * halfDoorway - x * x));
}

/// The part of the doorway between two distances from its middle.
QPolygonF sliceOfDoorway(double from, double to) {
    constexpr int corners = 20;
    QPolygonF slice({QPointF(from, 0)});
    for (int corner = 0; corner <= corners; ++corner) {
        const double x = from + (to - from) * (1 - qCos(M_PI * corner / corners)) / 2;
        slice.append({x, archAt(x)});
    }
    return slice << QPointF(to, 0);
}

/// A line with a halo round it.
void drawGlowing(QPainter& painter, const QPolygonF& line, QColor colour, double width,
                 double glow) {
    for (const auto& [spread, alpha] : {std::pair{2.0 + glow, 70}, {1.0, 255}}) {
        colour.setAlpha(alpha);
        painter.setPen(QPen(colour, width * spread, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        painter.drawPolyline(line);
    }
}

void drawBars(QPainter& painter, double angle) {
    for (int bar = 0; bar < 4; ++bar) {
        const double x = halfDoorway * (bar - 1.5) / 2.5;
        const double pulse = qSin(angle + 2.1 * bar);
        drawGlowing(painter, QPolygonF({QPointF(x, 0), QPointF(x, archAt(x))}),
                    colourOfFrame(RedField).lighter(125 + qRound(15 * pulse)), 2 + 0.5 * pulse,
                    0.8);
    }
}

void drawWaves(QPainter& painter, double angle) {
    constexpr int corners = 16;
    for (int wave = 0; wave < 4; ++wave) {
        QPolygonF line;
        for (int corner = 0; corner <= corners; ++corner)
            line.append(
                {(halfDoorway - 1) * (2.0 * corner / corners - 1),
                 -8 - 13 * wave +
                     2.6 * qSin(4 * M_PI * corner / corners + (wave % 2 == 0 ? angle : -angle))});
        drawGlowing(painter, line, colourOfFrame(YellowField), 2, 0.6);
    }
}

void drawWayOut(QPainter& painter, double opened) {
    painter.setBrush(QColor(0xd6f1ff));
    painter.drawPolygon(sliceOfDoorway(-halfDoorway, halfDoorway));
    painter.fillRect(QRectF(-halfDoorway, -19, 2 * halfDoorway, 19), QColor(0x8fd47f));
    painter.setBrush(QColor(0xffe066));
    painter.drawEllipse(QPointF(8, -44), 6, 6);
    if (opened >= 1)
        return;
    painter.setBrush(QColor(0x7d93a8));
    for (const double side : {-1.0, 1.0})
        painter.drawPolygon(
            sliceOfDoorway(side * (0.4 + opened * (halfDoorway - 0.4)), side * halfDoorway));
}

} // namespace

QString describe(Fields fields) {
    return QStringList{Text::tr("Both fields off"), Text::tr("Red field on"),
                       Text::tr("Yellow field on"), Text::tr("Both fields on")}[fields];
}

QColor colourOfFrame(Fields fields) {
    return std::array<QRgb, 4>{0x3fbf67, 0xf0404c, 0xffdc3c, 0xff8c1a}[fields];
}

void Door::paint(QPainter& painter) const {
    const double angle = 2 * M_PI * (shimmer - std::floor(shimmer));
    const QPolygonF doorway = sliceOfDoorway(-halfDoorway, halfDoorway);
    painter.setPen(Qt::NoPen);
    if (fields == NoField) {
        drawWayOut(painter, opened);
    } else {
        painter.setBrush(QColor(0x0d1119));
        painter.drawPolygon(doorway);
    }
    if ((fields & RedField) != 0)
        drawBars(painter, angle);
    if ((fields & YellowField) != 0)
        drawWaves(painter, angle);
    drawGlowing(painter, doorway, colourOfFrame(fields), 4.5,
                fields == NoField ? 0 : 0.3 * qSin(angle));
}

void Door::paintSign(QPainter& painter) const {
    const QRectF plate(-50, -16, 100, 16);
    painter.setPen(QPen(colourOfFrame(fields), 1));
    painter.setBrush(QColor(0x0d1119));
    painter.drawRoundedRect(plate, 4, 4);
    drawLabel(painter, plate, describe(fields), Qt::white, 10);
}

} // namespace warren::puzzle
