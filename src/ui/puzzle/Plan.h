#pragma once

#include "ui/puzzle/WalkFrame.h"

namespace warren::puzzle {

/// The room from above, with the door in the far wall. Cells lie where BoardScene puts them.
namespace plan {

QRectF extentOf(const Level& level);
/// The walls and the tiles, which change only with a move.
void paintFloor(QPainter& painter, const WalkFrame& moment, const QRectF& area);
/// The door, the hint and the walker.
void paintFigures(QPainter& painter, const WalkFrame& moment);

} // namespace plan

} // namespace warren::puzzle
