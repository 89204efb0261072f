#include "games/puzzle/BuiltIns.h"

#include "games/puzzle/Solver.h"

namespace warren::puzzle {

std::vector<Step> explore(const Puzzle& puzzle) {
    Level known = puzzle.level();
    forEachCell(known.tiles.size(), [&](Cell cell) {
        if (known.permits(cell) && !puzzle.isRevealed(cell))
            known.tiles[cell] = Tile::Plain;
    });
    // Assume that untried tiles are plain. If that gives no solution, go and try one of them.
    auto steps = solve(known, puzzle.position());
    if (!steps)
        steps = shortestWay(known, puzzle.position(), [&](Position position) {
            return position.cell != puzzle.position().cell && !puzzle.isRevealed(position.cell);
        });
    if (!steps) // Only the start is left to try, and it must be stepped off first.
        steps = shortestWay(known, puzzle.position(), [&](Position position) {
            return position.cell != puzzle.position().cell;
        });

    std::vector<Step> certain;
    Cell cell = puzzle.position().cell;
    for (const Step step : steps.value_or(certain)) {
        certain.push_back(step);
        cell = cell + deltaOf(step);
        if (!puzzle.isRevealed(cell))
            break;
    }
    return certain;
}

} // namespace warren::puzzle
