#pragma once

#include "core/Record.h"
#include "games/rabbit/Model.h"

namespace warren::rabbit {

/// Where the animals were when they last had each other in sight.
struct Sighting {
    Cell fox;
    Cell rabbit;
    int stepsAgo = 0;
};

/// The latest sighting within the first `count` moves of a hunt, if there has been one.
std::optional<Sighting> lastSighting(Model start, const std::vector<Move>& moves, int count);
/// Whether an animal that is waiting until it sees the other sits out another step.
bool keepsWaiting(const Model& model);
/// How many of the rabbit's steps took it to another cell.
int hopsIn(Model start, const std::vector<Move>& moves);

} // namespace warren::rabbit
