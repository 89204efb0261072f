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
        Toolchain,    ///< Its language's tools are missing or broken.
        Machine,      ///< The computer is out of disk, processes or time.
        Budget,       ///< It used up the time for a whole submission.
        OtherVersion, ///< It is for a version of the assignment that Warren lacks.
        NoPlayer,
        Build,
        Start,
    };

    ProgramError(Stage stage, const QString& message, QString file = {}, int line = 0)
        : std::runtime_error(message.toStdString()), stage(stage), place{std::move(file), line} {}

    /// One line on the cause, then any advice and whatever the compiler or program printed.
    QString message() const { return QString::fromUtf8(what()); }
    /// Whether the same program might do well on another computer.
    bool isTheComputers() const { return stage == Stage::Toolchain || stage == Stage::Machine; }

    Stage stage;
    SourceLine place; ///< Where the first error is, as far as that is known.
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
