#pragma once

#include "core/Timeline.h"

/// Saved games, in the format that docs/formats.md describes.
namespace warren::recordfile {

constexpr int version = 1;

/// Saves the record and where its cursor is, all at once. Throws InputError.
void save(const QString& path, const Timeline& timeline);

/// Opens a saved game after replaying it by the rules. Throws InputError.
Timeline open(const QString& path);

} // namespace warren::recordfile
