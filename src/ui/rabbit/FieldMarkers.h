#pragma once

#include <QPainter>

namespace warren::rabbit {

/// What is drawn on a field besides the animals. `pixel` is one pixel in scene units: on a huge
/// field, marks keep a size that can be read.

/// The sign over an animal that has the other in sight. It pops up as `growth` goes from 0 to 1.
void drawAlert(QPainter& painter, QPointF animal, double pixel, double growth);
/// The other animal's ghost, which fades as the steps pass.
void drawLastSeen(QPainter& painter, const QString& picture, QPointF place, double pixel,
                  int stepsAgo);
/// The ring round the animal whose turn it is, when two people play.
void drawTurn(QPainter& painter, QPointF animal, double pixel);
/// A ring and a name for an animal that is too small to make out.
void drawLocator(QPainter& painter, QPointF animal, double pixel, const QString& name,
                 const QColor& colour, const QRectF& field);
/// The hole that an escaped rabbit sits in, opening as `growth` goes from 0 to 1.
void drawBurrow(QPainter& painter, QPointF rabbit, double growth);

} // namespace warren::rabbit
