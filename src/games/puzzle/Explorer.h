#pragma once

#include "games/puzzle/Puzzle.h"

namespace warren::puzzle {

/// The next steps of a player that sees only what a person does: the pillars, the frame, and
/// the tiles it has stepped on. They lead out, or to the next tile worth trying.
std::vector<Step> explore(const Puzzle& puzzle);

} // namespace warren::puzzle
