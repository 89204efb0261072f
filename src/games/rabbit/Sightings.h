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

/// Returns the latest sighting within the first `count` moves from `model`, if any.
std::optional<Sighting> lastSighting(Model model, const std::vector<Move>& moves, int count);
/// Returns whether an animal that is waiting to see the other should wait another step.
bool keepsWaiting(const Model& model);
/// Returns how many of the rabbit's moves took it to another cell.
int hopsIn(Model model, const std::vector<Move>& moves);

} // namespace warren::rabbit
