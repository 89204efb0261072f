#pragma once

#include "grading/handout/Handout.h"

namespace warren::demon {

/// Returns the handout "Write Room, Player and Tester". Its RunObserver supplies typed lines.
const Handout& handout();

} // namespace warren::demon
