#pragma once

#include "core/Cancel.h"
#include "core/GameType.h"

namespace warren {

/// A folder among the user's documents for a new player of this game. It does not exist yet.
QString newPlayerFolder(const GameType& game);

/// Makes the player at `path` a project for other editors, and returns its path there. A folder
/// that Warren made is used as it is; from any other the player is copied, so that nothing is left
/// in someone's Downloads. It may take a second. Throws InputError, ProgramError or Cancelled.
QString makeProjectOf(const QString& path, const GameType& game, const Cancel& cancel);

} // namespace warren
