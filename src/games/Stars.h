#pragma once

#include "core/Timeline.h"

namespace warren {

/// A win earns one to three stars, by its GameType::effort() against the par of its board.
/// The par is the best built-in player's effort there, and nothing if that player loses.
using Par = std::optional<int>;

constexpr int mostStars = 3;

/// Plays a whole game, so it takes as long as one. Throws Cancelled.
Par parOn(const GameType& game, const Match& start, const Cancel& cancel = Cancel());
/// The most effort that earns two stars.
int twoStarLimit(int par);
int starsFor(int effort, Par par);
/// The effort of a game at the end of its record.
int effortOf(const Timeline& timeline);

} // namespace warren
