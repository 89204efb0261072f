#pragma once

#include "core/Cancel.h"
#include "core/GameType.h"

namespace warren {

/// Writes an IDE project for the player at `path`, and returns the player's path in the project. A
/// folder that Warren made is reused. Any other player is copied to a new folder, so that, say,
/// Downloads stays clean. This can take a second. Throws InputError, ProgramError or Cancelled.
QString makeProjectOf(const QString& path, const GameType& game, const Cancel& cancel);

} // namespace warren
