#pragma once

#include "games/demon/Maze.h"
#include "games/demon/Player.h"

#include <map>

namespace warren::demon {

/// Everything that a player has been told, and nothing else: the built-in players, the hints
/// and the map all work from this. Rooms are numbered by first visit, from 0.
class Notes {
public:
    enum class Wall : std::uint8_t { Unknown, Door, Solid };

    struct Page {
        Cell cell; ///< Where it would be on a flat map with the first room at the origin.
        std::optional<Side> cameBy = {};
        int cameFrom = noRoom;
        std::array<Wall, 4> walls{};
        std::array<int, 4> leadsTo{noRoom, noRoom, noRoom, noRoom};
    };

    /// `grid` is a generated maze's size, or empty.
    explicit Notes(Size grid);

    /// Notes the answer to `choice`, and the number of the room that the player is in after it.
    void add(Choice choice, bool answer, int roomNumber);

    Size grid() const { return grid_; }
    /// A generated maze is known to be flat, with two-way doors.
    bool isFlat() const { return grid_.area() > 0; }
    int here() const { return here_; }
    int roomCount() const { return static_cast<int>(pages_.size()); }
    const Page& operator[](int room) const { return pages_[room]; }
    /// The first room visited on that cell of the flat map, or noRoom.
    int roomAt(Cell cell) const;
    /// The corners of the box round the rooms visited.
    Cell least() const { return least_; }
    Cell most() const { return most_; }

    /// The sides to beam through to reach `room` by doors already used; nothing if there is no way.
    std::optional<std::vector<Side>> wayTo(int room) const;

private:
    void enter(Side side);

    Size grid_;
    std::vector<Page> pages_{Page()};
    std::map<Cell, int> roomAt_{{Cell(), 0}};
    int here_ = 0;
    Cell least_;
    Cell most_;
};

} // namespace warren::demon
