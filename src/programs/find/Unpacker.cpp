#include "programs/find/Unpacker.h"

#include "core/Files.h"
#include "core/InputError.h"
#include "platform/Folder.h"
#include "platform/System.h"
#include "programs/find/ZipIndex.h"
#include "programs/languages/Language.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace warren {
namespace {

constexpr int deepestNesting = 4;

/// Returns a path in Unicode NFC with `/` as its separator. In a part that is not UTF-8, bytes are
/// escaped, as in `Zo%89`.
QString entryText(const QByteArray& bytes) {
    QStringList parts;
    // Two students' names may differ only in bytes that are not UTF-8, and must stay apart.
    for (const QByteArray& part : QByteArray(bytes).replace('\\', '/').split('/'))
        parts.append(decodeText(part.isValidUtf8() ? part : part.toPercentEncoding(" ,()")));
    return parts.join('/').normalized(QString::NormalizationForm_C);
}

/// Returns a name of `entry`, or nullopt if it is absent or damaged. libarchive's narrow names are
/// in the locale's encoding, which on Windows lacks most letters.
std::optional<QString> storedName(archive_entry* entry, const char* (*narrow)(archive_entry*),
                                  const wchar_t* (*wide)(archive_entry*)) {
    if constexpr (platform::isWindows) {
        if (wide(entry) == nullptr)
            return std::nullopt;
        // A name that is not marked as UTF-8 was read as code page 437. The zips that macOS and
        // Linux make hold UTF-8 without that mark.
        const QByteArray bytes = platform::bytesInCodePage437(wide(entry));
        return entryText(!bytes.isEmpty() && bytes.isValidUtf8()
                             ? bytes
                             : QString::fromWCharArray(wide(entry)).toUtf8());
    }
    return narrow(entry) == nullptr ? std::nullopt : std::optional(entryText(narrow(entry)));
}

bool leadsOutside(const QString& path) {
    static const QRegularExpression absolute("^(/|[A-Za-z]:/)");
    return absolute.match(path).hasMatch() || (QDir::cleanPath(path) + '/').startsWith("../");
}

InputError damagedArchive(const QString& detail) {
    return InputError(
        Text::tr("The archive is cut off or damaged (%1).").arg(excerpt(detail, 100)));
}

[[noreturn]] void failOn(archive* reader) {
    const QString detail = QString::fromUtf8(archive_error_string(reader));
    if (detail.contains("ncrypt") || detail.contains("assphrase"))
        throw InputError(Text::tr("The archive is encrypted."));
    if (detail.contains("64-bit") || detail.contains("compression method (9"))
        throw InputError(Text::tr("The zip uses Deflate64, as Windows does for large files, and "
                                  "Warren cannot read that. Unpack it first."));
    if (detail.contains("nsupported"))
        throw InputError(Text::tr("Warren cannot read this kind of archive (%1). Unpack it first.")
                             .arg(excerpt(detail, 100)));
    throw damagedArchive(detail);
}

/// Throws InputError if an archive that libarchive has read to its end is not whole. `raw` holds
/// the same archive.
void requireWhole(archive* reader, QIODevice& raw) {
    const int format = archive_format(reader) & ARCHIVE_FORMAT_BASE_MASK;
    if (format == ARCHIVE_FORMAT_ZIP &&
        !(raw.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && hasSoundZipIndex(raw)))
        throw damagedArchive(Text::tr("its index does not match its files"));
    // libarchive accepts a tar that stops between two files, without the blocks that mark its end.
    if (format == ARCHIVE_FORMAT_TAR &&
        archive_filter_bytes(reader, 0) == archive_read_header_position(reader))
        throw damagedArchive(Text::tr("its end is missing"));
}

bool mayHoldWork(const QString& name) {
    return languageOfFile(name).has_value() || Unpacker::isArchive(name);
}

ListedEntry unreadFile(const QStringList& path, const QString& problem, bool isOurs) {
    return {path, ListedEntry::Kind::File, 0, -1, problem, isOurs};
}

InputError tooLarge(qint64 limit) {
    return InputError(Text::tr("It expands past the limit of %1 MB.").arg(limit / megabyte));
}

QByteArray readData(archive* reader, qint64 size, qint64 limit) {
    QByteArray bytes;
    std::array<char, 16384> block{};
    while (const auto count = archive_read_data(reader, block.data(), block.size())) {
        if (count < 0)
            failOn(reader);
        bytes.append(block.data(), count);
        if (bytes.size() > limit)
            throw tooLarge(limit);
    }
    // libarchive skips the checksum of an entry whose damaged header says that it has no data.
    if (bytes.size() < size)
        throw damagedArchive(Text::tr("part of the file is missing"));
    return bytes;
}

QByteArray readOnDisk(const platform::FolderEntry& file, qint64 limit) {
    if (file.size > limit)
        throw tooLarge(limit);
    QByteArray bytes(file.size, 0);
    if (!platform::readInto(bytes, file.path))
        throw InputError(Text::tr("It cannot be read: %1.").arg(qt_error_string()));
    return bytes;
}

} // namespace

bool Unpacker::isDocument(const QString& name) {
    static const QRegularExpression form(R"(\.(txt|text|md|log)$|^readme$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.contains(form);
}

bool Unpacker::isLitter(const QString& name) {
    static const QStringList names{"__MACOSX", "__pycache__", "node_modules", "site-packages",
                                   "venv",     "CMakeFiles",  "Thumbs.db",    "desktop.ini"};
    // A student's name may start with a full stop too: Moodle writes a single name as ". Wulan".
    static const QRegularExpression hidden(R"(^\.(?!\.$)([_#~]|(?!.*([ ,]|_\d+[_-]))))");
    return (name.startsWith('.') && name.contains(hidden)) ||
           names.contains(name, Qt::CaseInsensitive);
}

bool Unpacker::isArchive(const QString& name) {
    static const QRegularExpression suffix(R"(\.(zip|7z|rar|tar|tgz|tar\.gz|tar\.bz2|tar\.xz)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return suffix.match(name).hasMatch();
}

Unpacker::Unpacker(const QString& path, const Cancel& cancel, Filter keeps)
    : cancel_(cancel), keeps_(std::move(keeps)) {
    if (!QFileInfo(path).isReadable())
        throw InputError(Text::tr("Cannot read %1: there is no such folder or archive.").arg(path));
    if (QFileInfo(path).isFile() && languageOfFile(path))
        throw InputError(Text::tr("%1 is one program, not a class's folder or archive.").arg(path));
    if (!store_.open())
        throw InputError(Text::tr("Cannot make a temporary file: %1.").arg(store_.errorString()));
    try {
        qint64 allowance = downloadLimit;
        QFile raw(path);
        if (QFileInfo(path).isDir())
            readFolder(QFileInfo(path).filesystemCanonicalFilePath(), {}, {});
        else
            readArchive(
                [&](archive* reader) {
                    return platform::isWindows
                               ? archive_read_open_filename_w(reader, path.toStdWString().c_str(),
                                                              megabyte)
                               : archive_read_open_filename(
                                     reader, QFile::encodeName(path).constData(), megabyte);
                },
                raw, {{}, 0, allowance});
    } catch (const InputError& error) {
        throw error.in(path);
    }
}

void Unpacker::add(ListedEntry found) {
    // For files that are not kept only the count and owner matter, so a run shares one entry.
    const auto isOther = [](const ListedEntry& file) {
        return file.kind == ListedEntry::Kind::File && file.offset < 0 && file.problem.isEmpty() &&
               file.path.size() > 4;
    };
    ListedEntry* last = found_.empty() ? nullptr : &found_.back();
    if (last != nullptr && isOther(found) && isOther(*last) &&
        found.path.first(4) == last->path.first(4))
        ++last->count;
    else if (last == nullptr || found.kind != ListedEntry::Kind::Litter || found.path != last->path)
        found_.push_back(std::move(found));
}

void Unpacker::countEntry() {
    cancel_.check();
    if (++entries_ > entryLimit)
        throw InputError(
            Text::tr("It holds more than the limit of %1 files.").arg(grouped(entryLimit)));
}

/// `studentFolder` is the folder, at the top of the download, that links must stay within.
void Unpacker::readFolder(const std::filesystem::path& folder, const QStringList& prefix,
                          const std::filesystem::path& studentFolder) {
    using Entry = platform::FolderEntry;
    std::vector<Entry> entries;
    if (!platform::listFolder(folder, [&](Entry entry) {
            countEntry();
            entries.push_back(std::move(entry));
        }))
        add({prefix, ListedEntry::Kind::Folder, 0, -1, Text::tr("The folder cannot be read."),
             true});
    std::ranges::sort(entries, {}, &Entry::path);
    for (const Entry& entry : entries) {
        const QString name =
            entryText(reinterpret_cast<const char*>(entry.path.filename().u8string().c_str()));
        const QStringList path = prefix + QStringList(name);
        if (isLitter(name)) {
            add({path, ListedEntry::Kind::Litter});
        } else if (entry.kind == Entry::Kind::Link) {
            const std::filesystem::path way = entry.target.lexically_relative(studentFolder);
            const bool staysInside = !studentFolder.empty() && !way.empty() && *way.begin() != "..";
            add(unreadFile(path,
                           staysInside ? QString()
                                       : Text::tr("It is a link that leads outside its folder."),
                           studentFolder.empty() || mayHoldWork(name)));
        } else if (entry.kind == Entry::Kind::Folder) {
            add({path, ListedEntry::Kind::Folder});
            readFolder(entry.path, path, studentFolder.empty() ? entry.path : studentFolder);
        } else if (entry.kind == Entry::Kind::File) {
            qint64 allowance = studentLimit;
            addFile(path, entry.size, [&](qint64 limit) { return readOnDisk(entry, limit); },
                    {prefix, 0, allowance});
        }
    }
}

void Unpacker::readArchive(const std::function<int(archive*)>& open, QIODevice& raw,
                           const Walk& walk) {
    const std::unique_ptr<archive, int (*)(archive*)> owner(archive_read_new(), archive_read_free);
    archive* reader = owner.get();
    // Only the seekable zip reader is enabled: streamed, a truncated zip would look complete.
    for (const auto support :
         {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
          archive_read_support_format_7zip, archive_read_support_format_rar,
          archive_read_support_format_rar5, archive_read_support_filter_gzip,
          archive_read_support_filter_bzip2, archive_read_support_filter_xz})
        support(reader);
    if (platform::isWindows)
        for (const char* format : {"zip", "tar", "rar"})
            archive_read_set_format_option(reader, format, "hdrcharset", "CP437");
    if (open(reader) != ARCHIVE_OK)
        failOn(reader);
    archive_entry* entry = nullptr;
    int number = 0;
    bool hasEncrypted = false;
    bool hasPlain = false;
    for (int status = 0; (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
        countEntry();
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY)
            failOn(reader);
        if (archive_entry_filetype(entry) == AE_IFREG)
            (archive_entry_is_encrypted(entry) != 0 ? hasEncrypted : hasPlain) = true;
        readEntry(reader, entry, ++number, walk);
    }
    requireWhole(reader, raw);
    if (hasEncrypted && !hasPlain)
        throw InputError(Text::tr("The archive is encrypted."));
}

void Unpacker::readEntry(archive* reader, archive_entry* entry, int number, const Walk& walk) {
    const auto stored = storedName(entry, archive_entry_pathname, archive_entry_pathname_w);
    if (!stored) {
        add(unreadFile(
            walk.prefix + QStringList(Text::tr("entry %1").arg(number)),
            Text::tr("Its name is damaged, so Warren cannot tell what it is. Unpack the archive "
                     "first."),
            true));
        return;
    }
    const QString& name = *stored;
    QStringList parts = name.split('/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    if (!parts.isEmpty() && leadsOutside(name) &&
        (name.startsWith('/') || parts[0] == ".." || parts[0].endsWith(':')))
        throw InputError(
            Text::tr("The path \"%1\" leads outside its folder.").arg(excerpt(name, 100)));
    const QStringList path = walk.prefix + parts;
    const qint64 size = std::max<qint64>(0, archive_entry_size(entry));
    // Only a zip can pass over an entry without expanding it.
    const bool isSkipped =
        walk.depth == 0 && size > studentLimit && archive_format(reader) == ARCHIVE_FORMAT_ZIP;
    if (!isSkipped && (walk.allowance -= std::min(size, downloadLimit + 1)) < 0)
        throw tooLarge(walk.depth == 0 ? downloadLimit : studentLimit);
    if (parts.isEmpty())
        return;
    if (const auto litter = std::ranges::find_if(parts, isLitter); litter != parts.end()) {
        add({walk.prefix + QStringList(parts.begin(), litter + 1), ListedEntry::Kind::Litter});
        return;
    }

    const auto symbolic = storedName(entry, archive_entry_symlink, archive_entry_symlink_w);
    const auto hard = storedName(entry, archive_entry_hardlink, archive_entry_hardlink_w);
    const QString target = symbolic.value_or(hard.value_or(QString()));
    // At the top of a class, the first folder is one student's, and a link must stay within that.
    const QStringList linksFolder = parts.first(parts.size() - 1).mid(walk.depth == 0 ? 1 : 0);
    const bool matters = mayHoldWork(path.last());
    const bool isFile = archive_entry_filetype(entry) == AE_IFREG && target.isEmpty();
    // No checksum covers an entry's type, so damage can make a file seem to be a folder or a link.
    const bool hasLostType =
        !isFile && (target.isEmpty() ? size > 0 : std::ranges::any_of(target, [](QChar letter) {
            return letter < u' ';
        }));
    if (parts.contains(".."))
        add(unreadFile(path, Text::tr("Its path leads outside its folder."), matters));
    else if (target.startsWith('/') ||
             leadsOutside(symbolic ? (linksFolder + QStringList(target)).join('/') : target))
        add(unreadFile(path, Text::tr("It is a link that leads outside its folder."), matters));
    else if (matters && archive_entry_is_encrypted(entry) != 0)
        add(unreadFile(path, Text::tr("It is encrypted."), true));
    else if (matters && hasLostType)
        add(unreadFile(path, damagedArchive(Text::tr("it is not marked as a file")).message(),
                       true));
    else if (!isFile)
        add({path, archive_entry_filetype(entry) == AE_IFDIR ? ListedEntry::Kind::Folder
                                                             : ListedEntry::Kind::File});
    else
        addFile(
            path, size, [&](qint64 limit) { return readData(reader, size, limit); }, walk);
}

void Unpacker::addFile(const QStringList& path, qint64 size,
                       const std::function<QByteArray(qint64)>& read, const Walk& walk) {
    const std::size_t before = found_.size();
    const qint64 entriesBefore = entries_;
    ListedEntry file{path, ListedEntry::Kind::File, size};
    const bool isSource = languageOfFile(path.last()).has_value();
    const bool isAskedFor = !isSource && keeps_ && keeps_(path.last());
    const bool isOnlyDocument = !isSource && !isAskedFor && isDocument(path.last());
    try {
        if (isSource || isAskedFor || (isOnlyDocument && size <= sourceFileLimit)) {
            const QByteArray bytes = read(isAskedFor ? studentLimit : sourceFileLimit);
            file.size = bytes.size();
            file.offset = store_.pos();
            if (store_.write(bytes) != bytes.size() || !store_.flush())
                throw InputError(
                    Text::tr("Cannot write a temporary file: %1.").arg(store_.errorString()));
        } else if (isArchive(path.last())) {
            if (walk.depth == deepestNesting)
                throw InputError(
                    Text::tr("Archives are nested more than %1 deep.").arg(deepestNesting));
            if (size > studentLimit)
                throw tooLarge(studentLimit);
            const QByteArray bytes = read(studentLimit);
            qint64 own = studentLimit;
            QBuffer raw;
            raw.setData(bytes);
            readArchive(
                [&](archive* reader) {
                    return archive_read_open_memory(reader, bytes.data(), bytes.size());
                },
                raw, {path, walk.depth + 1, walk.depth == 0 ? own : walk.allowance});
            file = {path, ListedEntry::Kind::Folder};
        }
    } catch (const InputError& error) {
        found_.resize(before);
        entries_ = entriesBefore;
        // A document is not graded, so a damaged document must not cost the student their mark.
        file = isOnlyDocument ? ListedEntry{path, ListedEntry::Kind::File, size}
                              : unreadFile(path, error.message(), true);
    }
    add(file);
}

QByteArray Unpacker::bytesOf(const ListedEntry& file) const {
    const std::lock_guard lock(storeMutex_);
    store_.seek(file.offset);
    return store_.read(file.size);
}

} // namespace warren
