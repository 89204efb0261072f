#pragma once

#include "games/demon/Maze.h"

#include <map>

namespace warren::demon {

/// Assigns each room its own cell on a flat map, even if the doors do not fit a flat map.
class Layout {
public:
    /// Places `room` on `wish`, or on the nearest free cell if that is taken.
    void place(int room, Cell wish);
    /// Places every room of `maze` that has no cell yet, beside a neighbour where it can.
    void complete(const Maze& maze);
    /// Lays out the whole maze, using the author's positions where they are given.
    static Layout of(const Maze& maze);

    bool has(int room) const {
        return room < static_cast<int>(cells_.size()) && cells_[room].has_value();
    }
    Cell cellOf(int room) const { return cells_[room].value_or(Cell()); }
    int roomAt(Cell cell) const;

private:
    void spreadFrom(int first, const Maze& maze);

    std::vector<std::optional<Cell>> cells_;
    std::map<Cell, int> rooms_;
};

} // namespace warren::demon
