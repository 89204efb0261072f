#pragma once

#include "grading/handout/Handout.h"

namespace warren::puzzle {

/// "Finish Puzzle.java". Its audience gives the name of a move, or "walkthrough".
const Handout& handout();

/// The room that the handout is set in, on these terms.
Level roomOf(const std::optional<Board>& level);

} // namespace warren::puzzle
