#pragma once

#include "games/demon/Notes.h"

namespace warren::demon {

/// Estimates from a player's notes where the doors to new rooms are.
class Odds {
public:
    explicit Odds(const Notes& notes);

    /// Returns the chance that an untried side of `room` is a door to an unvisited room. The result
    /// is exactly 0 or 1 only when that is certain.
    double ofNewRoom(int room, Side side) const;

private:
    /// Returns the chance that the maze extends past that side of the visited rooms' bounding box.
    double ofMoreBeyond(Side side) const;
    double ofExisting(Cell cell) const;
    bool isOnlyWayInto(Cell cell) const;

    const Notes& notes_;
    std::array<double, 4> moreBeyond_{};
};

} // namespace warren::demon
