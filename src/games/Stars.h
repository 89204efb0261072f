#pragma once

#include "core/Timeline.h"

namespace warren {

/// The best built-in player's GameType::effort() on a board, or nullopt if that player loses. A win
/// earns one to three stars by comparing its effort with the par.
using Par = std::optional<int>;

constexpr int mostStars = 3;

/// Plays a whole game to find the par, so it may be slow. Throws Cancelled.
Par parOn(const GameType& game, const Match& start, const Cancel& cancel = Cancel());
/// Returns the highest effort that still earns two stars.
int twoStarLimit(int par);
int starsFor(int effort, Par par);
/// Returns the effort of the whole record, wherever the cursor is.
int effortOf(const Timeline& timeline);

} // namespace warren
