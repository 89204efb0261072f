#pragma once

#include "ui/demon/Map.h"

/// Paints a room of the map. Draw each part for all rooms before starting the next part.
namespace warren::demon::painting {

constexpr double halfSide = 22;
constexpr QRgb backdropColour = 0x1f1a2e;

/// Returns the unit vector that points out of a room through `side`.
QPointF outward(Side side);

void drawFloor(QPainter& painter, const Map::MapRoom& room);
void drawWalls(QPainter& painter, const Map::MapRoom& room);
/// Draws an arrow on each door that is not known to work both ways.
void drawArrows(QPainter& painter, const Map::MapRoom& room);
/// Draws a curve to the destination of each door that does not lead to the adjacent cell.
void drawPassages(QPainter& painter, const Map::MapRoom& room);
/// Draws the room's label and, on each side, any question mark, destination and cost paid.
void drawLabels(QPainter& painter, const Map::MapRoom& room);
void drawCost(QPainter& painter, Cell room, Side side, int cost);

} // namespace warren::demon::painting
