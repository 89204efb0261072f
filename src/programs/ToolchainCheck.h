#pragma once

#include "programs/run/Program.h"

namespace warren {

/// The result of testing a language on this computer by building and playing Warren's starter.
struct ToolchainCheck {
    Language language;
    bool works;
    QString message; ///< The tool and its version, or else the failure and its remedy.

    /// Bypasses the build cache, and so takes seconds. Throws Cancelled.
    static ToolchainCheck of(Language language, bool confined, const Cancel& cancel);
};

/// Throws a ProgramError that blames the computer, unless the language works. A success is cached
/// until Warren exits, and a failure for a short time.
void requireWorking(Language language, bool confined, const Cancel& cancel);

/// Calls Program::build(), and tests the toolchain before blaming a failed build on the student.
/// Also sets Program::checkToolchain, which does that test after a failure to start.
Program buildChecked(const Recipe& recipe, bool confined, const Cancel& cancel);

} // namespace warren
