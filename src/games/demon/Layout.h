#pragma once

#include "games/demon/Maze.h"

#include <map>

namespace warren::demon {

/// Gives rooms cells on a flat map, one each, even when their doors fit no flat map.
class Layout {
public:
    /// Places `room` on `wish`, or on the nearest free cell if that is taken.
    void place(int room, Cell wish);
    /// Places every room of `maze` that has no cell yet, beside a neighbour where it can.
    void complete(const Maze& maze);
    /// The whole maze, with rooms where its author put them.
    static Layout of(const Maze& maze);

    bool has(int room) const {
        return room < static_cast<int>(cells_.size()) && cells_[room].has_value();
    }
    Cell cellOf(int room) const { return cells_[room].value_or(Cell()); }
    /// The room on `cell`, or noRoom.
    int roomAt(Cell cell) const;

private:
    void spreadFrom(int first, const Maze& maze);

    std::vector<std::optional<Cell>> cells_;
    std::map<Cell, int> rooms_;
};

} // namespace warren::demon
