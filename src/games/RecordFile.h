#pragma once

#include "core/JsonFormat.h"
#include "core/Timeline.h"

/// Saved games, in the format that docs/formats.md describes.
namespace warren::recordfile {

const JsonFormat& format();

/// Saves a record and its cursor position atomically. Throws InputError.
void save(const QString& path, const Record& record, int cursor = 0);

/// Calls checkMayReplace() for a saved game.
void checkMayReplace(const QString& path, const QStringList& inputs);
/// Whether the file is so large that open() will take a while.
bool isLong(const QString& path);

/// Opens a saved game after replaying it by the rules. Throws InputError.
Timeline open(const QString& path);

} // namespace warren::recordfile
