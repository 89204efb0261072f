#pragma once

#include "games/demon/Maze.h"
#include "games/demon/Player.h"

#include <map>

namespace warren::demon {

/// Everything that a player has learnt about the maze. The built-in players, the hints and the map
/// use only this. Rooms are numbered in order of first visit, from 0.
class Notes {
public:
    enum class Wall : std::uint8_t { Unknown, Door, Solid };

    struct RoomNotes {
        Cell cell; ///< The room's position on a flat map with the first room at the origin.
        std::optional<Side> cameBy = {};
        int cameFrom = noRoom;
        std::array<Wall, 4> walls{};
        std::array<int, 4> leadsTo{noRoom, noRoom, noRoom, noRoom};
    };

    /// `grid` is a generated maze's size, or empty.
    explicit Notes(Size grid);

    /// Records the answer to `choice`. `roomNumber` is the player's room afterwards.
    void add(Choice choice, bool answer, int roomNumber);

    Size grid() const { return grid_; }
    /// A generated maze is known to be flat, with two-way doors.
    bool isFlat() const { return grid_.area() > 0; }
    int here() const { return here_; }
    int roomCount() const { return static_cast<int>(rooms_.size()); }
    const RoomNotes& operator[](int room) const { return rooms_[room]; }
    /// Returns the first room visited on that cell of the flat map, or noRoom.
    int roomAt(Cell cell) const;
    /// These are the corners of the bounding box of the visited rooms.
    Cell least() const { return least_; }
    Cell most() const { return most_; }

    /// Returns the sides to beam through to reach `room` by known doors, if there is a route.
    std::optional<std::vector<Side>> wayTo(int room) const;

private:
    void enter(Side side);

    Size grid_;
    std::vector<RoomNotes> rooms_{RoomNotes()};
    std::map<Cell, int> roomAt_{{Cell(), 0}};
    int here_ = 0;
    Cell least_;
    Cell most_;
};

} // namespace warren::demon
