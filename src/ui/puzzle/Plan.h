#pragma once

#include "ui/puzzle/Moment.h"

namespace warren::puzzle {

/// The room from above, with the door in the far wall. Cells lie where BoardScene puts them.
namespace plan {

QRectF extentOf(const Level& level);
/// The walls and the tiles, which change only with a move.
void paintFloor(QPainter& painter, const Moment& moment, const QRectF& area);
/// The door, the hint and the walker.
void paintFigures(QPainter& painter, const Moment& moment);

} // namespace plan

} // namespace warren::puzzle
