#include "games/demon/Maze.h"

#include <numeric>

namespace warren::demon {

Maze Maze::generate(Size size, Seed seed) {
    // Hash the seed first, or consecutive IDs would start with the same draws.
    Random random(mixedSeed(seed, 1));
    Maze maze;
    maze.grid = size;
    maze.rooms.resize(size.area());

    std::vector<std::pair<int, Side>> walls;
    forEachCell(size, [&](Cell cell) {
        maze.rooms[size.indexOf(cell)].place = cell;
        for (const Side side : {South, East})
            if (size.contains(cell + deltaOf(side)))
                walls.emplace_back(size.indexOf(cell), side);
    });
    for (int last = static_cast<int>(walls.size()) - 1; last > 0; --last)
        std::swap(walls[last], walls[random.nextInt(last + 1)]);

    // Kruskal's method: a wall between rooms that are not yet joined always opens.
    std::vector<int> group(size.area());
    std::iota(group.begin(), group.end(), 0);
    const auto groupOf = [&](int room) {
        while (group[room] != room)
            room = group[room] = group[group[room]];
        return room;
    };
    for (const auto& [room, side] : walls) {
        const int beyond = size.indexOf(size.cellAt(room) + deltaOf(side));
        if (groupOf(room) == groupOf(beyond) && random.nextInt(100) >= 15)
            continue;
        const int joined = groupOf(beyond);
        group[groupOf(room)] = joined;
        maze.rooms[room].doors[side] = beyond;
        maze.rooms[beyond].doors[opposite(side)] = room;
    }

    maze.start = random.nextInt(size.area());
    maze.demon = (maze.start + 1 + random.nextInt(size.area() - 1)) % size.area();
    return maze;
}

std::vector<int> Maze::distancesToDemon() const {
    std::vector<std::vector<int>> enteredFrom(rooms.size());
    for (int room = 0; room < roomCount(); ++room)
        for (const int beyond : rooms[room].doors)
            if (beyond != noRoom)
                enteredFrom[beyond].push_back(room);
    std::vector<int> distances(rooms.size(), -1);
    distances[demon] = 0;
    std::vector<int> queue{demon};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const int room : enteredFrom[queue[head]]) {
            if (distances[room] < 0) {
                distances[room] = distances[queue[head]] + 1;
                queue.push_back(room);
            }
        }
    }
    return distances;
}

std::optional<Side> Maze::sideTowardsDemon(int room) const {
    const std::vector<int> distances = distancesToDemon();
    for (const Side side : allSides)
        if (const int beyond = rooms[room].doors[side];
            beyond != noRoom && distances[room] > 0 && distances[beyond] == distances[room] - 1)
            return side;
    return std::nullopt;
}

std::vector<int> Maze::reachableRooms() const {
    std::vector<bool> seen(rooms.size());
    seen[start] = true;
    std::vector<int> queue{start};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const int beyond : rooms[queue[head]].doors) {
            if (beyond != noRoom && !seen[beyond] && queue[head] != demon) {
                seen[beyond] = true;
                queue.push_back(beyond);
            }
        }
    }
    return queue;
}

} // namespace warren::demon
