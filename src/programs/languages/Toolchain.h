#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// A language's real compiler or interpreter on this machine.
struct Toolchain {
    QString tool;
    QStringList folders; ///< What it must be able to read while confined.

    /// The one set in the options, or else the first on the PATH. Throws a ProgramError that says
    /// how to install it.
    static Toolchain find(Language language);
    /// The tool that the PATH gives; empty if there is none.
    static QString onPath(Language language);
};

} // namespace warren
