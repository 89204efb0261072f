#pragma once

#include <QString>

#include <optional>

struct archive;
struct archive_entry;

// The names in an archive, read the same on every system. Each is composed, with `/` between its
// parts, and is nothing if it is absent or damaged.

namespace warren {

/// Returns a path as text. In a part that is not UTF-8, bytes are escaped, as in `Zo%89`.
QString entryText(const QByteArray& bytes);

/// Call before the archive is opened.
void prepareForNames(archive* reader);
std::optional<QString> nameOfEntry(archive_entry* entry);
std::optional<QString> symbolicTargetOf(archive_entry* entry);
std::optional<QString> hardTargetOf(archive_entry* entry);

} // namespace warren
