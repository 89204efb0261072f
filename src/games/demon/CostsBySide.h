#pragma once

#include "core/Record.h"
#include "games/demon/Model.h"

namespace warren::demon {

/// What has been paid at each side of each room of a maze, by the room's index.
using CostsBySide = std::vector<std::array<int, 4>>;

/// Returns the costs after the first `count` moves. It takes a few nanoseconds a move.
CostsBySide costsBySide(const Model& start, const std::vector<Move>& moves, int count);

} // namespace warren::demon
