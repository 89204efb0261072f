#pragma once

#include "programs/languages/Source.h"

namespace warren {

/// The lines of a player's own file to point at, when a failure has none of its own.
struct FallbackLines {
    QString file; ///< Its name in the build.
    int type = 0;
    int constructor = 0;
    int entry = 0; ///< Of the method that Warren calls, or of what was meant for it.

    static FallbackLines of(const Source& source, const QString& file);
    /// The likeliest for a failure with these words.
    int lineFor(const QString& words) const;
};

} // namespace warren
