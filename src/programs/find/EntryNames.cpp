#include "programs/find/EntryNames.h"

#include "core/Files.h"
#include "platform/System.h"

#include <archive.h>
#include <archive_entry.h>

// libarchive gives names in the locale's encoding. On Windows that lacks most letters, so there
// they are taken as wide text. Those with no stated encoding are then read as code page 437, which
// can be undone to see whether they are UTF-8, as a Mac's are.

namespace warren {
namespace {

std::optional<QString> storedName(archive_entry* entry, const char* (*narrow)(archive_entry*),
                                  const wchar_t* (*wide)(archive_entry*)) {
    if (!platform::isWindows)
        return narrow(entry) == nullptr ? std::nullopt : std::optional(entryText(narrow(entry)));
    if (wide(entry) == nullptr)
        return std::nullopt;
    const QString text = QString::fromWCharArray(wide(entry));
    return entryText(CodePage::dos437.encode(text).value_or(text.toUtf8()));
}

} // namespace

QString entryText(const QByteArray& bytes) {
    return decodeText(bytes, CodePage::dos437)
        .normalized(QString::NormalizationForm_C)
        .replace('\\', '/');
}

void prepareForNames(archive* reader) {
    if (platform::isWindows)
        for (const char* format : {"zip", "tar", "rar"})
            archive_read_set_format_option(reader, format, "hdrcharset", "CP437");
}

std::optional<QString> nameOfEntry(archive_entry* entry) {
    return storedName(entry, archive_entry_pathname, archive_entry_pathname_w);
}

std::optional<QString> symbolicTargetOf(archive_entry* entry) {
    return storedName(entry, archive_entry_symlink, archive_entry_symlink_w);
}

std::optional<QString> hardTargetOf(archive_entry* entry) {
    return storedName(entry, archive_entry_hardlink, archive_entry_hardlink_w);
}

} // namespace warren
