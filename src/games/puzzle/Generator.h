#pragma once

#include "core/Random.h"
#include "games/puzzle/Level.h"

namespace warren::puzzle {

/// The room of `puzzle:RxC:SEED`. It can be solved, but by no shortest walk to the door.
/// IDs depend on every draw made here, so the method must never change.
Level generate(Size size, Seed seed);

} // namespace warren::puzzle
