#pragma once

#include "ui/play/BoardScene.h"

#include <QPixmap>

namespace warren {

/// Draws the cells around the player at the timeline's cursor, using `view`.
QPixmap thumbnailOf(const Timeline& timeline, BoardScene& view, QSize size, double pixelRatio);

} // namespace warren
