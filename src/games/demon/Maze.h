#pragma once

#include "core/Random.h"
#include "games/demon/Room.h"

#include <vector>

namespace warren::demon {

constexpr int noRoom = -1;

/// The plan of a maze, as plain data. Rooms are known by their index.
struct Maze {
    static constexpr int leastSide = 2;
    static constexpr int mostSide = 64;
    static constexpr int mostRooms = mostSide * mostSide;

    struct Entry {
        std::array<int, 4> doors{noRoom, noRoom, noRoom, noRoom};
        std::optional<Cell> place = {}; ///< Where to draw it, if its author said.
        QString name = {};
        int line = 0; ///< In the level's text.
    };

    std::vector<Entry> rooms;
    int start = 0;
    int demon = noRoom;
    Size grid; ///< Empty unless the maze is generated, and so flat, with two-way doors.

    /// The maze of `demon:RxC:SEED`. IDs depend on every draw made here, so the method must never
    /// change.
    static Maze generate(Size size, Seed seed);

    int roomCount() const { return static_cast<int>(rooms.size()); }
    /// For each room, the fewest doors from it to the demon, or -1 if there is no way.
    std::vector<int> distancesToDemon() const;
    /// The rooms that a player can get to, nearest first. The way ends at the demon.
    std::vector<int> reachableRooms() const;
};

} // namespace warren::demon
