#pragma once

#include <QPainter>

namespace warren {

/// The games' endings share these effects. `time` runs from 0 to 1; nothing is drawn at either end.

/// Draws confetti that flies up to `reach` from `centre`, and then falls.
void drawConfetti(QPainter& painter, QPointF centre, double reach, double time);
/// Draws a ring of clouds that spreads to `reach` and shrinks away.
void drawPuff(QPainter& painter, QPointF centre, double reach, const QColor& colour, double time);

/// Maps `time` from the range `start` to `end` onto 0 to 1, clamping the result.
double phaseOf(double time, double start, double end);
/// Applies smoothstep easing to a progress from 0 to 1.
inline double eased(double progress) {
    return progress * progress * (3 - 2 * progress);
}

} // namespace warren
