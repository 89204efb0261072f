#pragma once

#include "core/Coaching.h"
#include "games/rabbit/Hunt.h"

namespace warren::rabbit {

/// Returns the situations and alternatives for one side of a hunt, under either set of rules.
const Coaching& coachingOf(Side side);

} // namespace warren::rabbit
