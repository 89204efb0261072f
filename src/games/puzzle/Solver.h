#pragma once

#include "games/puzzle/Level.h"

#include <functional>
#include <optional>

namespace warren::puzzle {

/// Returns the shortest path from `from` to a position that `isGoal` accepts, if there is one.
std::optional<std::vector<Step>> shortestWay(const Level& level, Position from,
                                             const std::function<bool(Position)>& isGoal);

std::optional<std::vector<Step>> solve(const Level& level, Position from);

/// Returns the length of the shortest solution, or -1 if there is none.
int parOf(const Level& level);

/// Returns each cell's walking distance from `from`, ignoring the fields; -1 if unreachable.
Grid<int> walksFrom(const Level& level, Cell from);

/// Returns the walking distance from the start to the door, ignoring the fields; -1 if unreachable.
int plainWalk(const Level& level);

} // namespace warren::puzzle
