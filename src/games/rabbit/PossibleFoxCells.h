#pragma once

#include "games/rabbit/FieldMap.h"

#include <cstdint>
#include <vector>

namespace warren::rabbit {

/// Every cell where a fox could be, whatever its mind. FoxTracker knows the given fox far better,
/// but is misled by any other.
class PossibleFoxCells {
public:
    /// Starts with every cell that is at least `headStart` from the rabbit.
    PossibleFoxCells(const FieldMap& chart, Cell rabbit, int headStart);

    /// Allows for one step of the fox, in any direction.
    void spread();
    /// Keeps the cells that fit this turn's looks, once the chart has them. `fox` is where the
    /// fox is in sight, if it is.
    void keepOnly(Cell rabbit, std::optional<Cell> fox);

    /// Roughly the odds that a cunning fox catches a rabbit that moves to `cell`, at once or by
    /// pushing it against a bush. The fox has `foxSteps` steps left.
    double dangerAt(Cell cell, int foxSteps) const;

private:
    double trapOdds(Cell rabbit, Cell fox, int pushes) const;
    double escapeOdds(Cell rabbit, Cell fox, int pushes) const;

    const FieldMap& map_;
    Grid<std::uint8_t> isPossible_;
    std::vector<Cell> cells_; ///< The same cells, as a list.
};

} // namespace warren::rabbit
