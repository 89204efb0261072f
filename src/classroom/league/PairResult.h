#pragma once

#include "classroom/league/League.h"

namespace warren {

/// The outcome of the hunts between one rabbit and one fox.
struct PairResult {
    static constexpr int mostListed = 100;

    League::Tally tally;
    /// The first hunts, in order. The list ends early if a program was stopped for failing.
    std::vector<PlayedGame> listed;

    /// Returns a listed hunt as a record, under the names that `league` has for the pair.
    Record recordOf(int index, const League& league, League::Pair pair) const;
    /// Returns up to `count` of the listed hunts in which nobody failed, with the most exciting
    /// last: the hunt in which the fox spent most steps within two hops of the rabbit. An escape
    /// and a catch are both included if there was one of each.
    std::vector<Record> closest(int count, const League& league, League::Pair pair) const;
};

} // namespace warren
