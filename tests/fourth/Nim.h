#pragma once

#include "core/GameType.h"
#include "ui/page/GameParts.h"

namespace warren::nim {

/// A fourth game, which Warren's own source knows nothing of. Two sides take one or two stones in
/// turn, and whoever takes the last one wins. The given opponent always takes one.
const GameType& game();
GameParts parts();

} // namespace warren::nim
