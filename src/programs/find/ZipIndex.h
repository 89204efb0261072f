#pragma once

#include <QIODevice>

namespace warren {

/// Returns whether the index at the end of a zip describes that very file. libarchive does not
/// check this: in a zip that is cut off it accepts the index of a zip inside, and it believes a
/// damaged name, since no checksum covers names.
bool hasSoundZipIndex(QIODevice& zip);

} // namespace warren
