#pragma once

#include "programs/languages/Source.h"

namespace warren {

/// The lines of a player's main file to point at when a failure has no line of its own.
struct FallbackLines {
    QString file; ///< The file's name in the build.
    int type = 0;
    int constructor = 0;
    int entry = 0; ///< The line of the method that Warren calls, or of a misspelling of it.

    static FallbackLines of(const Source& source, const QString& file);
    /// Returns the most relevant line for a failure with this message.
    int lineFor(const QString& message) const;
};

} // namespace warren
