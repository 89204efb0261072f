#pragma once

#include "games/rabbit/FieldMap.h"

#include <cstdint>
#include <vector>

namespace warren::rabbit {

/// The set of cells where any fox could be, whatever its strategy. FoxTracker predicts the given
/// fox far better, but is misled by other foxes.
class PossibleFoxCells {
public:
    /// Starts with every cell that is at least `headStart` from the rabbit.
    PossibleFoxCells(const FieldMap& map, Cell rabbit, int headStart);

    /// Grows the set by one step of the fox, in any direction.
    void spread();
    /// Drops the cells that the rabbit's view rules out. Update the map first. `fox` is set if
    /// visible.
    void keepOnly(Cell rabbit, std::optional<Cell> fox);

    /// Estimates the chance that a clever fox catches a rabbit that moves to `cell`, at once or by
    /// pushing it against a bush. The fox has `foxSteps` steps left.
    double dangerAt(Cell cell, int foxSteps) const;

private:
    double trapOdds(Cell rabbit, Cell fox, int pushes) const;
    double escapeOdds(Cell rabbit, Cell fox, int pushes) const;

    const FieldMap& map_;
    Grid<std::uint8_t> isPossible_;
    std::vector<Cell> cells_; ///< The cells set in isPossible_, as a list.
};

} // namespace warren::rabbit
