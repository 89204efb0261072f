#pragma once

#include "games/puzzle/Puzzle.h"

namespace warren::puzzle {

/// Plans the next steps using only what a person sees: the pillars, the door frame and the tiles
/// already stepped on. The steps lead to the exit, or to the next tile worth trying.
std::vector<Step> explore(const Puzzle& puzzle);

} // namespace warren::puzzle
