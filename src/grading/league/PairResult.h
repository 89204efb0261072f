#pragma once

#include "grading/league/League.h"

namespace warren {

/// The hunts of one rabbit and one fox.
struct PairResult {
    static constexpr int mostListed = 100;

    League::Tally tally;
    /// The first hunts of the batch, in order, until one of the programs was stopped for failing.
    std::vector<PlayedGame> listed;

    static PairResult fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// Counts the next hunt, and lists it if there is room.
    void add(const PlayedGame& hunt);
    /// A listed hunt, under the names that `league` has for the pair.
    Record recordOf(int index, const League& league, League::Pair pair) const;
    /// Up to `count` of the listed hunts that nobody lost by failing, with the closest last: the
    /// one in which the fox spent most steps within two hops. An escape and a catch are among them,
    /// if there was one of each.
    std::vector<Record> closest(int count, const League& league, League::Pair pair) const;
};

} // namespace warren
