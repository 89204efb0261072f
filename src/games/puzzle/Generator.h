#pragma once

#include "core/Random.h"
#include "games/puzzle/Level.h"

namespace warren::puzzle {

/// Generates `puzzle:RxC:SEED`, which is solvable, but not by a shortest walk to the door. IDs
/// depend on every random draw, so the algorithm must not change.
Level generate(Size size, Seed seed);

} // namespace warren::puzzle
