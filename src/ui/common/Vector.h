#pragma once

#include <QPainter>

namespace warren::art {

/// The side of the square that a recorded picture fills.
constexpr int recordedSide = 64;

/// Draws an SVG resource, named without its suffix. A build that has no Qt Svg plays back what
/// packaging/mingw/RecordArt.cpp has recorded of it.
void drawVector(QPainter& painter, const QString& name, const QRectF& rect);

} // namespace warren::art
