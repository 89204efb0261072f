#pragma once

#include "games/puzzle/Puzzle.h"
#include "ui/puzzle/Door.h"

#include <optional>

namespace warren::puzzle {

/// One frame of a walk: all that the plan and the room draw from.
struct WalkFrame {
    Puzzle puzzle;
    bool showsAll = false;
    bool hasWalker = true;
    QPointF walker = {}; ///< In tiles from the far left corner.
    double lift = 0;     ///< Of the walker above the floor, in tiles.
    double gone = 0;     ///< How far the walker has left by the door, from 0 to 1.
    Door door = {};
    std::optional<Step> hint = {};

    /// What a tile does, if that is on show.
    std::optional<Tile> tileAt(Cell cell) const {
        const Level& level = puzzle.level();
        const bool isKnown = showsAll || puzzle.isRevealed(cell) || !level.permits(cell);
        return isKnown ? std::optional(level.tiles[cell]) : std::nullopt;
    }

    /// The arrow of the hint on the floor, in tiles; empty if there is none.
    QPolygonF hintArrow() const {
        if (!hint)
            return {};
        const Cell next = puzzle.position().cell + deltaOf(*hint);
        return QTransform::fromTranslate(next.column + 0.5, next.row + 0.5)
            .rotate(std::array{0, 180, 270, 90}[*hint])
            .map(QPolygonF({{0, -0.38},
                            {0.34, 0.02},
                            {0.13, 0.02},
                            {0.13, 0.4},
                            {-0.13, 0.4},
                            {-0.13, 0.02},
                            {-0.34, 0.02}}));
    }
};

constexpr QRgb hintColour = 0x4ee6ff;

} // namespace warren::puzzle
