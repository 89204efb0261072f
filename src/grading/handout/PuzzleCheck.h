#pragma once

#include "grading/handout/Probe.h"

namespace warren::puzzle {

/// Checks a student's Puzzle against each requirement, on this level.
Checklist checkPuzzle(Probe& probe, const Level& level);

} // namespace warren::puzzle
