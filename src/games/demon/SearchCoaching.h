#pragma once

#include "core/Coaching.h"

namespace warren::demon {

/// Returns what tells the coach which points a player wastes.
const Coaching& searchCoaching();

} // namespace warren::demon
