#pragma once

#include "core/Cancel.h"
#include "platform/Process.h"
#include "platform/Sandbox.h"
#include "programs/languages/Source.h"

#include <QMap>

namespace warren {

class GameType;

/// Someone's player, built and ready to start. Builds are cached by their content.
/// Both ways to make one throw ProgramError or Cancelled.
struct Program {
    platform::Launch launch;
    QMap<QString, QString> originals; ///< As in Recipe.
    QString writtenFor;               ///< The name of the game whose interface it uses.

    static Program build(const Source& source, const GameType& game, bool confined,
                         const Cancel& cancel);
    /// Any executable file that speaks the protocol.
    static Program adopt(const QString& path, const GameType& game, bool confined);
};

/// The warning to give on a machine where programs cannot be confined; empty on any other.
QString unconfinedWarning();

/// A folder for what can be made again, or failing that a temporary one.
QString cacheFolder(const QString& name);

} // namespace warren
