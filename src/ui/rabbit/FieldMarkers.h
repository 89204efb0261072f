#pragma once

#include <QPainter>

namespace warren::rabbit {

/// These functions draw markers on the field. `pixel` is the size of a screen pixel in scene units,
/// which keeps the markers legible on a huge field.

/// Draws a "!" over an animal that sees the other. The sign pops up as `growth` goes from 0 to 1.
void drawAlert(QPainter& painter, QPointF animal, double pixel, double growth);
/// Draws a faint picture where the other animal was last seen, which fades as steps pass.
void drawLastSeen(QPainter& painter, const QString& picture, QPointF place, double pixel,
                  int stepsAgo);
/// Draws a ring around the animal whose turn it is, when two people play.
void drawTurnRing(QPainter& painter, QPointF animal, double pixel);
/// Draws a ring and a name tag for an animal that is too small to see.
void drawLocator(QPainter& painter, QPointF animal, double pixel, const QString& name,
                 const QColor& colour, const QRectF& field);
/// Draws the hole under an escaped rabbit, which opens as `growth` goes from 0 to 1.
void drawBurrow(QPainter& painter, QPointF rabbit, double growth);

} // namespace warren::rabbit
