#pragma once

#include "core/GameType.h"

namespace warren::demon {

/// Returns the GameType for Demon Hunt.
const GameType& demonGame();

} // namespace warren::demon
