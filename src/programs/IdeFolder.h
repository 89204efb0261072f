#pragma once

#include "core/Cancel.h"
#include "programs/languages/Language.h"

namespace warren {

/// Makes `folder` a project that VS Code, IntelliJ and BlueJ open with the game's API resolved, and
/// returns the path of the player's file. `player` is a starter or the student's own code. Throws
/// InputError if that file already exists with other text, or if the folder cannot be written. For
/// Java the API is compiled, which takes a second and may throw ProgramError or Cancelled.
QString writeIdeFolder(const QString& folder, const GameType& game, Language language,
                       const SourceFile& player, const Cancel& cancel = Cancel());

} // namespace warren
