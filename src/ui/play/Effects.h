#pragma once

#include <QPainter>

namespace warren {

/// What the games' endings share. Each draws from a `time` of 0 to 1, and nothing at either end.

/// Scraps of paper that fly up to `reach` from `centre`, and fall.
void drawConfetti(QPainter& painter, QPointF centre, double reach, double time);
/// A ring of clouds that spreads to `reach` and shrinks away.
void drawPuff(QPainter& painter, QPointF centre, double reach, const QColor& colour, double time);

/// How far `time` has got through the part of its course from `start` to `end`, from 0 to 1.
double phaseOf(double time, double start, double end);
/// The same progress, starting and stopping gently.
inline double eased(double progress) {
    return progress * progress * (3 - 2 * progress);
}

} // namespace warren
