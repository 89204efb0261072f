#pragma once

#include "core/Cancel.h"
#include "programs/languages/Language.h"

namespace warren {

/// Whether a language works on this computer, found by building and playing Warren's own starter.
struct Checkup {
    Language language;
    bool works;
    QString message; ///< The tool and its version; or what went wrong, and the remedy.

    /// Builds afresh, which takes seconds. Throws Cancelled.
    static Checkup of(Language language, bool confined, const Cancel& cancel);
};

/// Throws a ProgramError, which blames the computer, unless the language works. A toolchain that
/// has passed is not tried again.
void requireWorking(Language language, bool confined, const Cancel& cancel);

} // namespace warren
