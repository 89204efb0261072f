#pragma once

#include <QPainter>

namespace warren {

// Qt is slow to fill a large shape with smooth edges, and slower to fill one that is see-through,
// which it shares out among threads. What is painted for every frame uses these instead.

/// Fills a polygon with a solid colour, and smooths its edge with a hairline if `isSmooth`.
void fillShape(QPainter& painter, const QPolygonF& shape, const QColor& colour,
               bool isSmooth = true);
/// The solid colour that `colour` would look at this opacity over `ground`.
QColor blend(const QColor& ground, const QColor& colour, double opacity);
/// A stroke through some points as one polygon, which reaches `halfWidth` to each side of them.
QPolygonF ribbon(const QPolygonF& line, QPointF halfWidth);
/// A straight stroke with square ends.
void fillLine(QPainter& painter, const QLineF& line, double width, const QColor& colour);

} // namespace warren
