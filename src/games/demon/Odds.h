#pragma once

#include "games/demon/Notes.h"

namespace warren::demon {

/// Estimates from a player's notes where the doors to new rooms are.
class Odds {
public:
    explicit Odds(const Notes& notes);

    /// The chance that an untried side of `room` is a door to a room not yet visited.
    /// It is exactly 0 or 1 only when that is certain.
    double ofNewRoom(int room, Side side) const;

private:
    /// The chance that the maze goes on past that side of the box round the known rooms.
    double ofMoreBeyond(Side side) const;
    double ofExisting(Cell cell) const;
    bool isOnlyWayInto(Cell cell) const;

    const Notes& notes_;
    std::array<double, 4> moreBeyond_{};
};

} // namespace warren::demon
