#pragma once

#include "grading/handout/Handout.h"

namespace warren::puzzle {

/// Returns the handout "Finish Puzzle.java". Its RunObserver names a move or "walkthrough".
const Handout& handout();

/// Returns the Level for this board, or the handout's default room for nullopt.
Level roomOf(const std::optional<Board>& level);

} // namespace warren::puzzle
