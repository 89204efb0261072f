#pragma once

#include "core/SourceNote.h"
#include "core/Text.h"

#include <QList>
#include <QString>

#include <stdexcept>

namespace warren {

/// A program could not be built, started or played to the end.
class ProgramError : public std::runtime_error {
public:
    enum class Stage {
        Toolchain,    ///< The language's tools are missing or broken.
        Machine,      ///< The computer is out of disk, processes or time.
        Budget,       ///< The program used up the time for a whole submission.
        OtherVersion, ///< The program is for an unsupported version of the assignment.
        NoPlayer,
        Build,
        Start,
    };

    ProgramError(Stage stage, const QString& message, QString file = {}, int line = 0)
        : std::runtime_error(message.toStdString()), stage(stage), place{std::move(file), line} {}

    /// Returns one line on the cause, then any advice and the compiler's or program's output.
    QString message() const { return QString::fromUtf8(what()); }
    /// Returns whether the failure is this computer's, so that the program might work elsewhere.
    bool isEnvironmentFailure() const {
        return stage == Stage::Toolchain || stage == Stage::Machine;
    }

    Stage stage;
    SourceLine place; ///< The location of the first error, if known.
    /// Every compile error in order, or the one failure to start.
    QList<SourceNote> diagnostics;
};

/// The opponent could not be built or started, which is no fault of the player's.
class OpponentError : public ProgramError {
public:
    explicit OpponentError(const ProgramError& cause)
        : ProgramError(Stage::Machine,
                       Text::tr("The opponent cannot play. %1").arg(cause.message())),
          cause(cause) {}

    ProgramError cause;
};

} // namespace warren
