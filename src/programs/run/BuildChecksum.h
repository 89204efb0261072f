#pragma once

#include <QString>

namespace warren {

/// Stores a checksum of a finished build in its folder, `draft`, which is about to be renamed to
/// `name`. Throws InputError.
void writeBuildChecksum(const QString& draft, const QString& name);

/// Returns whether a build exists, and no file in it has been removed, changed or added since.
bool isBuildIntact(const QString& folder);

} // namespace warren
