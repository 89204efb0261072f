#pragma once

#include "ui/puzzle/WalkFrame.h"

/// Paints the room from above, with the door in the top wall. Tiles lie at BoardScene::rectOf().
namespace warren::puzzle::plan {

QRectF extentOf(const Level& level);
/// Paints the walls and the tiles, which change only with a move.
void paintFloor(QPainter& painter, const WalkFrame& state, const QRectF& area);
/// Paints the door, the hint and the walker, which may change with every frame.
void paintFigures(QPainter& painter, const WalkFrame& state);

} // namespace warren::puzzle::plan
