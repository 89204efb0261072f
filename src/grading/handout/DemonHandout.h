#pragma once

#include "grading/handout/Handout.h"

namespace warren::demon {

/// "Write Room, Player and Tester". Its audience gives the lines that are typed.
const Handout& handout();

} // namespace warren::demon
