#pragma once

#include "games/rabbit/FoxTracker.h"

#include <set>
#include <tuple>

namespace warren::rabbit {

/// Tells a real escape from a long run into a dead end, by playing the given fox far ahead.
/// It takes unseen cells for grass, so it holds for one turn's chart.
class TrapSearch {
public:
    TrapSearch(const FieldMap& chart, const FoxTracker& tracker) : map_(chart), tracker_(tracker) {}

    /// True if the fox, which is to move, catches the rabbit within `steps` whatever it does.
    bool awaits(Cell rabbit, const FoxHypothesis& fox, int steps);

private:
    const FieldMap& map_;
    const FoxTracker& tracker_;
    std::set<std::tuple<Cell, Cell, int, int>> lost_; ///< Positions already found hopeless.
};

} // namespace warren::rabbit
