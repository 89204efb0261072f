#include "games/demon/Layout.h"

namespace warren::demon {

void Layout::place(int room, Cell wish) {
    cells_.resize(std::max<std::size_t>(cells_.size(), room + 1));
    for (int radius = 0;; ++radius) {
        for (int along = 0; along <= radius; ++along) {
            const int across = radius - along;
            for (const Cell offset : {Cell{-along, across}, Cell{along, across},
                                      Cell{-along, -across}, Cell{along, -across}}) {
                if (rooms_.try_emplace(wish + offset, room).second) {
                    cells_[room] = wish + offset;
                    return;
                }
            }
        }
    }
}

void Layout::spreadFrom(int first, const Maze& maze) {
    std::vector<int> queue{first};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const Side side : allSides) {
            const int beyond = maze.rooms[queue[head]].doors[side];
            if (beyond != noRoom && !has(beyond)) {
                place(beyond, cellOf(queue[head]) + deltaOf(side));
                queue.push_back(beyond);
            }
        }
    }
}

void Layout::complete(const Maze& maze) {
    if (!has(maze.start))
        place(maze.start, {});
    for (int room = 0; room < maze.roomCount(); ++room)
        if (has(room))
            spreadFrom(room, maze);
    for (int room = 0; room < maze.roomCount(); ++room) {
        if (!has(room)) {
            place(room, cellOf(maze.start));
            spreadFrom(room, maze);
        }
    }
}

Layout Layout::of(const Maze& maze) {
    Layout layout;
    for (int room = 0; room < maze.roomCount(); ++room)
        if (const auto& place = maze.rooms[room].place)
            layout.place(room, *place);
    layout.complete(maze);
    return layout;
}

int Layout::roomAt(Cell cell) const {
    const auto found = rooms_.find(cell);
    return found == rooms_.end() ? noRoom : found->second;
}

} // namespace warren::demon
