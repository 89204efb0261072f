#pragma once

#include "core/Cancel.h"
#include "platform/Process.h"
#include "platform/Sandbox.h"
#include "programs/languages/Language.h"

#include <QMap>

#include <functional>

namespace warren {

struct Budget;

/// Someone's code, built and ready to start. Builds are cached by their content.
/// The ways to make one throw ProgramError or Cancelled.
struct Program {
    enum class Cache { Use, Bypass };

    platform::Launch launch;
    QMap<QString, SourceFile> originals;       ///< As in Recipe.
    std::optional<Language> language;          ///< Nothing for an executable.
    QString writtenFor = {};                   ///< The name of the game whose interface it uses.
    std::shared_ptr<const Source> source = {}; ///< Of a player; null for an executable.
    /// Called if it fails to start, to throw a ProgramError if that is not its own fault.
    std::function<void(const Cancel&)> suspectToolchain = {};
    std::shared_ptr<Budget> budget = {}; ///< Null for none.
    FallbackLines fallbackLines = {};

    /// Takes any failure of the compiler's for the student's fault; see buildChecked().
    static Program build(const Recipe& recipe, bool confined, const Cancel& cancel,
                         Cache cache = Cache::Use);
    /// Any executable file that speaks the protocol.
    static Program adopt(const QString& path, const GameType& game, bool confined);

    /// The same program, told that its decisions are being watched.
    Program traced() const;
    bool isTraced() const { return !launch.environment.isEmpty(); }

    /// A fault that names a file of the build, with the student's own name for it and with advice.
    Fault located(Fault fault) const;
};

/// The warning to give on a machine where programs cannot be confined; empty on any other.
QString unconfinedWarning();
/// That warning, or else how programs are confined.
QString describeConfinement();

/// Where to keep what can be made again. It may not exist, nor be possible to make.
QString cacheFolder(const QString& name);

} // namespace warren
