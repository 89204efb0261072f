#pragma once

#include "core/GameType.h"

namespace warren::puzzle {

/// Returns the GameType for Force Field.
const GameType& puzzleGame();

} // namespace warren::puzzle
