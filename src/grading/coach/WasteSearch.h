#pragma once

#include "grading/coach/Coach.h"
#include "grading/coach/Trials.h"

namespace warren {

/// Coaches a game that ranks its wins, by adding up what each line wastes. No game needs to be
/// played again, because a game is the same without its wasted moves.
CoachReport findWaste(const Trials& trials, const CoachOptions& options);

/// Returns the verdict on a program that failed in a game.
QString verdictOnFailure(const Fault& fault, const Board& board);

} // namespace warren
