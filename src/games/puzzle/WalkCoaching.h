#pragma once

#include "core/Coaching.h"

namespace warren::puzzle {

/// Returns what tells the coach which moves a player wastes.
const Coaching& walkCoaching();

} // namespace warren::puzzle
