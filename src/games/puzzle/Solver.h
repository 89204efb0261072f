#pragma once

#include "games/puzzle/Level.h"

#include <functional>
#include <optional>

namespace warren::puzzle {

/// The fewest steps from `from` to a position that `isGoal` accepts, if there is a way.
std::optional<std::vector<Step>> shortestWay(const Level& level, Position from,
                                             const std::function<bool(Position)>& isGoal);

/// The fewest steps that solve the level from `from`, if any do.
std::optional<std::vector<Step>> solve(const Level& level, Position from);

/// The length of the shortest solution, or -1 if there is none.
int parOf(const Level& level);

/// For each cell, the length of the shortest walk from `from` whatever the fields, or -1.
Grid<int> walksFrom(const Level& level, Cell from);

/// The length of the shortest walk to the door whatever the fields, or -1 if there is none.
int plainWalk(const Level& level);

} // namespace warren::puzzle
