#pragma once

#include <QPainter>

namespace warren {

// Qt is slow to fill large antialiased shapes, and slower still to fill translucent ones, which it
// splits among threads. Code that paints every frame uses these functions instead.

/// Fills a polygon with a solid colour, and smooths its edge with a hairline if `isSmooth`.
void fillShape(QPainter& painter, const QPolygonF& shape, const QColor& colour,
               bool isSmooth = true);
/// Returns the opaque colour that results from drawing `colour` over `ground` at `opacity`.
QColor blend(const QColor& ground, const QColor& colour, double opacity);
/// Returns the outline of a stroke along `line`, offset by `halfWidth` to each side.
QPolygonF ribbon(const QPolygonF& line, QPointF halfWidth);
void fillLine(QPainter& painter, const QLineF& line, double width, const QColor& colour);

} // namespace warren
