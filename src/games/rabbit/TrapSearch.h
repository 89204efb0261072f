#pragma once

#include "games/rabbit/FoxTracker.h"

#include <set>
#include <tuple>

namespace warren::rabbit {

/// Distinguishes a real escape from a long run into a dead end, by simulating the given fox far
/// ahead. It treats unseen cells as grass and caches results, so use it for one turn only.
class TrapSearch {
public:
    TrapSearch(const FieldMap& map, const FoxTracker& tracker) : map_(map), tracker_(tracker) {}

    /// Returns whether the fox, which is to move, is sure to catch the rabbit within `steps`.
    bool isTrapped(Cell rabbit, const FoxHypothesis& fox, int steps);

private:
    const FieldMap& map_;
    const FoxTracker& tracker_;
    std::set<std::tuple<Cell, Cell, int, int>> lost_; ///< Positions already found hopeless.
};

} // namespace warren::rabbit
