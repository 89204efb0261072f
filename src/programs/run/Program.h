#pragma once

#include "core/Cancel.h"
#include "platform/Process.h"
#include "platform/Sandbox.h"
#include "programs/languages/Language.h"

#include <QMap>

#include <functional>

namespace warren {

struct Budget;

/// A student's code, built and ready to start. Builds are cached by their content, and made
/// again if they are damaged. The static functions throw ProgramError or Cancelled.
struct Program {
    enum class Cache { Use, Bypass };
    /// Passed to traced(), this asks only for which lines each decision ran, in any number of
    /// games.
    static constexpr int onlyWhichLinesRan = 0;

    platform::Launch launch;
    QMap<QString, SourceFile> originals;       ///< See Recipe::originals.
    std::optional<Language> language;          ///< This is nullopt for an executable.
    QString writtenFor = {};                   ///< The name of the game whose API it uses.
    std::shared_ptr<const Source> source = {}; ///< This is null unless built from a player.
    /// Called after a failure to start; throws ProgramError if this computer is to blame.
    std::function<void(const Cancel&)> checkToolchain = {};
    std::shared_ptr<Budget> budget = {}; ///< This is null if there is no budget.
    FallbackLines fallbackLines = {};

    /// Blames any compiler failure on the student, unlike buildChecked().
    static Program build(const Recipe& recipe, bool confined, const Cancel& cancel,
                         Cache cache = Cache::Use);
    /// Copies an executable file that speaks the protocol into the cache.
    static Program fromExecutable(const QString& path, const GameType& game, bool confined);

    /// Returns a copy that runs with WARREN_TRACE set. The copy records each line that it runs from
    /// the decision `firstRecorded` onwards, counted from 1, until the kit's limit for a game.
    Program traced(int firstRecorded = 1) const;
    bool isTraced() const { return !launch.environment.isEmpty(); }

    /// Returns `fault` with the student's file name in place of the build's, and with advice.
    Fault located(Fault fault) const;
};

/// Returns a warning if programs cannot be confined on this machine, or else an empty string.
QString unconfinedWarning();
/// Returns how programs are confined, or else unconfinedWarning().
QString describeConfinement();

/// Returns the path of a cache folder, which may not exist and may be impossible to create.
QString cacheFolder(const QString& name);

} // namespace warren
