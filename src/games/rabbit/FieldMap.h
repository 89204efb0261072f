#pragma once

#include "games/rabbit/Direction.h"
#include "games/rabbit/Entity.h"

#include <cstdint>

namespace warren::rabbit {

/// A champion's map of the field: what it has seen, and where a rabbit wants to be.
///
/// A haven is a cell north, east, south or west of a bush that has grass on all four of those
/// sides. From a haven, one of the next two round the bush is always out of the fox's reach.
class FieldMap {
public:
    enum class Mark : std::uint8_t { Unknown, Grass, Bush };

    /// The chance that a cell not yet seen has a bush.
    static constexpr float bushOdds = 0.05F;

    /// Knows only the ring of bushes.
    explicit FieldMap(Size size);

    Size size() const { return marks_.size(); }
    Mark operator[](Cell cell) const { return marks_[cell]; }
    bool isBush(Cell cell) const { return marks_[cell] == Mark::Bush; }
    /// Those seen inside the ring.
    const std::vector<Cell>& bushes() const { return bushes_; }

    /// Notes that `thing` is the first thing seen from `from` along `direction`.
    void note(Cell from, Direction direction, const Entity& thing);

    /// The bush that makes `cell` a haven, as far as is known.
    std::optional<Cell> bushBeside(Cell cell) const;
    /// That bush, if all four of its sides have been seen to be grass.
    std::optional<Cell> homeBeside(Cell cell) const;
    /// Roughly how many steps from `cell` to a haven or, if none is known, to a better view.
    double stepsToSafety(Cell cell) const;
    /// True if no known bush lies between two cells of one line.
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
