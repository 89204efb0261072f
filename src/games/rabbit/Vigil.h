#pragma once

#include "core/Record.h"
#include "games/rabbit/Model.h"

namespace warren::rabbit {

/// Where the rabbit last saw the fox.
struct Sighting {
    Cell fox;
    int stepsAgo = 0;
};

/// The latest sighting within the first `count` moves of a hunt, if there has been one.
std::optional<Sighting> lastSighting(Model start, const std::vector<Move>& moves, int count);
/// Whether a rabbit that is waiting until it sees the fox sits out another step.
bool keepsWaiting(const Model& model);
/// How many of the rabbit's steps took it to another cell.
int hopsIn(Model start, const std::vector<Move>& moves);

} // namespace warren::rabbit
