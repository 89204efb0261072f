#include "ui/play/Effects.h"

#include "core/Random.h"
#include "ui/play/Shapes.h"

#include <QtMath>

#include <array>

namespace warren {

double phaseOf(double time, double start, double end) {
    return std::clamp((time - start) / (end - start), 0.0, 1.0);
}

void drawConfetti(QPainter& painter, QPointF centre, double reach, double time) {
    if (time <= 0 || time >= 1)
        return;
    constexpr std::array<QRgb, 5> colours{0xffd43b, 0xff6b6b, 0x4dabf7, 0xffffff, 0xda77f2};
    Random random(1);
    const auto randomFraction = [&] { return random.nextInt(1000) / 1000.0; };
    const double flown = 1 - std::pow(1 - time, 3);
    const double length = reach / 18 * (1 - phaseOf(time, 0.7, 1));
    for (int piece = 0; piece < 70; ++piece) {
        const double angle = 2 * M_PI * randomFraction();
        const double distance = reach * (0.25 + 0.75 * randomFraction()) * flown;
        painter.save();
        painter.translate(centre + QPointF(qCos(angle), qSin(angle)) * distance +
                          QPointF(0, reach * 0.4 * time * (time - 0.6)));
        painter.rotate(720 * (randomFraction() - 0.5) * (1 + time));
        fillShape(painter, QRectF(0, 0, length, length / 2), colours[piece % colours.size()]);
        painter.restore();
    }
}

void drawPuff(QPainter& painter, QPointF centre, double reach, const QColor& colour, double time) {
    if (time <= 0 || time >= 1)
        return;
    constexpr int clouds = 9;
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int cloud = 0; cloud < clouds; ++cloud) {
        const double angle = 2 * M_PI * cloud / clouds;
        const double radius = reach * (0.16 + 0.07 * (cloud % 3)) * qSin(M_PI * std::sqrt(time));
        painter.drawEllipse(centre +
                                QPointF(qCos(angle), 0.8 * qSin(angle)) * reach * std::sqrt(time),
                            radius, radius);
    }
    painter.restore();
}

} // namespace warren
