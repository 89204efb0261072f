#include "programs/find/EntryNames.h"

#include "core/Files.h"
#include "platform/System.h"

#include <QStringList>
#include <archive.h>
#include <archive_entry.h>

// libarchive gives names in the locale's encoding. On Windows that encoding lacks most letters, so
// there the names are taken as wide text.
namespace warren {
namespace {

std::optional<QString> storedName(archive_entry* entry, const char* (*narrow)(archive_entry*),
                                  const wchar_t* (*wide)(archive_entry*)) {
    if (!platform::isWindows)
        return narrow(entry) == nullptr ? std::nullopt : std::optional(entryText(narrow(entry)));
    if (wide(entry) == nullptr)
        return std::nullopt;
    return entryText(QString::fromWCharArray(wide(entry)).toUtf8());
}

} // namespace

QString entryText(const QByteArray& bytes) {
    QStringList parts;
    // Two students' names may differ only in bytes that are not UTF-8, and must stay apart.
    for (const QByteArray& part : QByteArray(bytes).replace('\\', '/').split('/'))
        parts.append(decodeText(part.isValidUtf8() ? part : part.toPercentEncoding(" ,()")));
    return parts.join('/').normalized(QString::NormalizationForm_C);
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
