#pragma once

#include "games/rabbit/Direction.h"
#include "games/rabbit/Entity.h"

#include <cstdint>
#include <functional>

namespace warren::rabbit {

/// What a champion has seen of the field, and where on it a rabbit is safe.
///
/// A lone bush has grass to its north, east, south and west, and those four cells are havens. From
/// a haven, one of the two neighbouring havens is always out of the fox's reach.
class FieldMap {
public:
    enum class Mark : std::uint8_t { Unknown, Grass, Bush };

    /// The chance that a cell not yet seen has a bush.
    static constexpr float bushOdds = 0.05F;

    /// Creates a map on which only the ring of bushes is known.
    explicit FieldMap(Size size);

    Size size() const { return marks_.size(); }
    Mark operator[](Cell cell) const { return marks_[cell]; }
    bool isBush(Cell cell) const { return marks_[cell] == Mark::Bush; }
    /// Returns the bushes seen inside the ring.
    const std::vector<Cell>& bushes() const { return bushes_; }

    /// Records what `look(direction)` shows in every direction from `from`. Returns the other
    /// animal's cell, if it is visible.
    std::optional<Cell> lookAround(Cell from, const std::function<Entity(Direction)>& look);

    /// Returns a bush that may make `cell` a haven, as far as is known.
    std::optional<Cell> bushBeside(Cell cell) const;
    /// Returns bushBeside(cell) if all four of its sides have been seen to be grass.
    std::optional<Cell> loneBushBeside(Cell cell) const;
    /// Estimates the steps from `cell` to a haven or, if none is known, to a better view.
    double stepsToSafety(Cell cell) const;
    /// Returns whether no known bush lies between `from` and `to`, which is along `direction`.
    bool isClear(Cell from, Direction direction, Cell to) const {
        for (Cell cell = from; cell != to; cell = cell + direction.delta())
            if (isBush(cell))
                return false;
        return true;
    }

private:
    bool mayBeLone(Cell bush) const;
    bool isSurelyLone(Cell bush) const;
    double stepsToUnseen(Cell cell) const;

    Grid<Mark> marks_;
    std::vector<Cell> bushes_;
};

} // namespace warren::rabbit
