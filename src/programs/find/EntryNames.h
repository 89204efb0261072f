#pragma once

#include <QString>

#include <optional>

struct archive;
struct archive_entry;

// These functions read an archive's names identically on every system. A name is in Unicode NFC
// with `/` as its separator, or is nullopt if it is absent or damaged.

namespace warren {

/// Returns a path as text. In a part that is not UTF-8, bytes are escaped, as in `Zo%89`.
QString entryText(const QByteArray& bytes);

/// Sets the encoding of names. Call this before the archive is opened.
void prepareForNames(archive* reader);
std::optional<QString> nameOfEntry(archive_entry* entry);
std::optional<QString> symbolicTargetOf(archive_entry* entry);
std::optional<QString> hardTargetOf(archive_entry* entry);

} // namespace warren
