#pragma once

#include <QPainter>

namespace warren::art {

/// The side of the square in which each QPicture was recorded.
constexpr int recordedSide = 64;

/// Draws an SVG resource, named without its suffix. A build without Qt Svg plays the QPicture that
/// packaging/mingw/RecordArt.cpp recorded from the SVG.
void drawVector(QPainter& painter, const QString& name, const QRectF& rect);

} // namespace warren::art
