#pragma once

#include "core/Random.h"
#include "games/demon/Room.h"

#include <vector>

namespace warren::demon {

constexpr int noRoom = -1;

/// A maze as plain data. Rooms are identified by their index.
struct Maze {
    static constexpr int minSide = 2;
    static constexpr int maxSide = 64;
    static constexpr int mostRooms = maxSide * maxSide;

    struct Entry {
        std::array<int, 4> doors{noRoom, noRoom, noRoom, noRoom};
        std::optional<Cell> place = {}; ///< The position on the map, if the author gave one.
        QString name = {};
        int line = 0; ///< The room's line number in the level file.
    };

    std::vector<Entry> rooms;
    int start = 0;
    int demon = noRoom;
    Size grid; ///< Set only for a generated maze, which is flat and has two-way doors.

    /// Generates `demon:RxC:SEED`. IDs depend on every random draw, so the algorithm must not
    /// change.
    static Maze generate(Size size, Seed seed);

    int roomCount() const { return static_cast<int>(rooms.size()); }
    /// Returns each room's distance in doors to the demon, or -1 if there is no route.
    std::vector<int> distancesToDemon() const;
    /// Returns the first side on a shortest route from `room` to the demon, if there is a route.
    std::optional<Side> sideTowardsDemon(int room) const;
    /// Returns the rooms that a player can reach without passing the demon, nearest first.
    std::vector<int> reachableRooms() const;
};

} // namespace warren::demon
