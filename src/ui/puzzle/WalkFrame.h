#pragma once

#include "games/puzzle/Puzzle.h"
#include "ui/puzzle/Door.h"

#include <optional>

namespace warren::puzzle {

/// Holds everything that is needed to paint one animation frame of Force Field.
struct WalkFrame {
    Puzzle puzzle;
    bool showsAll = false;
    bool hasWalker = true;
    QPointF walker = {};     ///< The walker's position, in tiles from the far left corner.
    double lift = 0;         ///< The walker's height above the floor, in tiles.
    double exitProgress = 0; ///< The walker's progress out through the door, from 0 to 1.
    Door door = {};
    std::optional<Step> hint = {};

    Size size() const { return puzzle.level().tiles.size(); }
    /// Returns the tile at `cell`, or nullopt if the tile is still hidden.
    std::optional<Tile> tileAt(Cell cell) const {
        const Level& level = puzzle.level();
        const bool isKnown = showsAll || puzzle.isRevealed(cell) || !level.permits(cell);
        return isKnown ? std::optional(level.tiles[cell]) : std::nullopt;
    }

    /// Returns the hint arrow's outline in tiles, or an empty polygon if there is no hint.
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
