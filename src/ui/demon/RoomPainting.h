#pragma once

#include "ui/demon/Map.h"

namespace warren::demon {

/// How a room of the map is drawn. Each part is drawn for every room before the next part is.
namespace chamber {

constexpr double halfSide = 22;
constexpr QRgb night = 0x1f1a2e;

/// The way out through a side, one unit long.
QPointF outward(Side side);

void drawFloor(QPainter& painter, const Map::MapRoom& chamber);
void drawWalls(QPainter& painter, const Map::MapRoom& chamber);
/// The arrows of doors that are not known to work both ways.
void drawArrows(QPainter& painter, const Map::MapRoom& chamber);
/// A curve from each door that fits no flat map to where it leads.
void drawPassages(QPainter& painter, const Map::MapRoom& chamber);
/// Its label, and on each side a query, where the door leads, and what has been paid.
void drawWords(QPainter& painter, const Map::MapRoom& chamber);
/// What was paid at one side.
void drawCost(QPainter& painter, Cell room, Side side, int cost);

} // namespace chamber

} // namespace warren::demon
