#pragma once

#include "core/Cancel.h"
#include "programs/languages/Language.h"
#include "programs/run/Program.h"

namespace warren {

/// Whether a language works on this computer, found by building and playing Warren's own starter.
struct ToolchainCheck {
    Language language;
    bool works;
    QString message; ///< The tool and its version; or what went wrong, and the remedy.

    /// Builds afresh, which takes seconds. Throws Cancelled.
    static ToolchainCheck of(Language language, bool confined, const Cancel& cancel);
};

/// Throws a ProgramError, which blames the computer, unless the language works. A toolchain that
/// has passed is not tried again, nor for a short while one that has failed.
void requireWorking(Language language, bool confined, const Cancel& cancel);

/// As Program::build(), but before a failure to build is laid to the student, the toolchain is
/// shown to work. It sets Program::suspectToolchain, for a failure to start.
Program buildChecked(const Recipe& recipe, bool confined, const Cancel& cancel);

} // namespace warren
