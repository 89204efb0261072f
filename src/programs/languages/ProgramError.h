#pragma once

#include <QString>

#include <stdexcept>

namespace warren {

/// A program could not be built or started.
class ProgramError : public std::runtime_error {
public:
    enum class Stage { Toolchain, Build, Start };

    ProgramError(Stage stage, const QString& message, QString file = {}, int line = 0)
        : std::runtime_error(message.toStdString()), stage(stage), file(std::move(file)),
          line(line) {}

    /// One line on the cause, then whatever the compiler or program printed.
    QString message() const { return QString::fromUtf8(what()); }

    /// The stage as the one word that reports use.
    QString word() const {
        return stage == Stage::Toolchain ? "no-toolchain"
               : stage == Stage::Build   ? "compile-error"
                                         : "start-error";
    }

    Stage stage;
    QString file; ///< The student's file with the first error, if known.
    int line;
};

} // namespace warren
