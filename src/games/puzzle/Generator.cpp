#include "games/puzzle/Generator.h"

#include "games/puzzle/Solver.h"

namespace warren::puzzle {
namespace {

Level scatteredRoom(Size size, Random& random) {
    Level level(size);
    level.start.cell.column = random.nextInt(size.columns);
    level.door.column = random.nextInt(size.columns);
    level.start.fields = static_cast<Fields>(random.nextInt(4));
    const auto scatter = [&](Tile tile, int count) {
        for (int placed = 0; placed < count; ++placed) {
            const Cell cell = size.cellAt(random.nextInt(size.area()));
            if (cell != level.start.cell && cell != level.door)
                level.tiles[cell] = tile;
        }
    };
    scatter(Tile::Pillar, size.area() / 4 - 1);
    scatter(Tile::Red, size.area() / 12 + 2);
    scatter(Tile::Yellow, size.area() / 12 + 2);
    return level;
}

/// Clears the tiles that would switch off a starting field within `detour` moves of the direct way.
void clearTheDirectWay(Level& level, int detour) {
    const Grid<int> fromStart = walksFrom(level, level.start.cell);
    const Grid<int> fromDoor = walksFrom(level, level.door);
    const Tile needed = (level.start.fields & YellowField) != 0
                            ? Tile::Yellow
                            : static_cast<Tile>(level.start.fields);
    forEachCell(level.tiles.size(), [&](Cell cell) {
        if (level.tiles[cell] == needed &&
            fromStart[cell] + fromDoor[cell] < fromStart[level.door] + detour)
            level.tiles[cell] = Tile::Plain;
    });
}

} // namespace

Level generate(Size size, Seed seed) {
    // Hash the seed first, or consecutive IDs would start with the same draws.
    Random random(mixedSeed(seed, 1));
    // The wider the room, the farther the solution strays from the direct way.
    const int detour = 2 * (std::min(size.rows, size.columns) * 2 / 5);
    for (;;) {
        Level level = scatteredRoom(size, random);
        clearTheDirectWay(level, detour);
        if (parOf(level) >= plainWalk(level) + detour)
            return level;
    }
}

} // namespace warren::puzzle
