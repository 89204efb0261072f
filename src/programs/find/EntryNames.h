#pragma once

#include <QString>

#include <optional>

struct archive;
struct archive_entry;

// The names in an archive, read the same on every system. Each is composed, with `/` between its
// parts, and is nothing if it is absent or damaged.

namespace warren {

/// A name that is not UTF-8 is in code page 437, by the zip format's specification.
QString entryText(const QByteArray& bytes);

/// Call before the archive is opened.
void prepareForNames(archive* reader);
std::optional<QString> nameOfEntry(archive_entry* entry);
std::optional<QString> symbolicTargetOf(archive_entry* entry);
std::optional<QString> hardTargetOf(archive_entry* entry);

} // namespace warren
