#pragma once

#include "core/Text.h"

#include <QList>
#include <QString>

#include <stdexcept>

namespace warren {

/// One thing wrong with a student's code.
struct Diagnostic {
    QString file;        ///< SourceFile::path.
    int line = 0;        ///< From 1; 0 if unknown.
    int column = 0;      ///< In characters from 1, with a tab as one; 0 if unknown.
    QString words = {};  ///< The compiler's, on one line.
    QString advice = {}; ///< One plain sentence on what to try.
    int length = 0;      ///< Of the text at `column` that is at fault; 0 if unknown.

    bool operator==(const Diagnostic&) const = default;
};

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
        : std::runtime_error(message.toStdString()), stage(stage), file(std::move(file)),
          line(line) {}

    /// One line on the cause, then any advice and whatever the compiler or program printed.
    QString message() const { return QString::fromUtf8(what()); }
    /// Whether the same program might do well on another computer.
    bool isTheComputers() const { return stage == Stage::Toolchain || stage == Stage::Machine; }

    Stage stage;
    QString file; ///< The student's file with the first error, if known.
    int line;
    /// Every compile error in order, or the one failure to start.
    QList<Diagnostic> diagnostics;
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
