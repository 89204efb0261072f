#include "programs/find/Unpacker.h"

#include "core/InputError.h"
#include "programs/languages/Source.h"

#include <QDir>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace warren {
namespace {

constexpr int deepestNesting = 4;

/// What operating systems, version control and IDEs leave behind.
bool isLitter(const QString& name) {
    static const QStringList names{"__MACOSX", "__pycache__", "node_modules", "site-packages",
                                   "venv",     "CMakeFiles",  "Thumbs.db",    "desktop.ini"};
    return (name.startsWith('.') && name != "..") || names.contains(name, Qt::CaseInsensitive);
}

bool leadsOutside(const QString& path) {
    static const QRegularExpression absolute("^(/|[A-Za-z]:/)");
    return absolute.match(path).hasMatch() || (QDir::cleanPath(path) + '/').startsWith("../");
}

QString entryText(const char* bytes) {
    return decodeText(bytes).normalized(QString::NormalizationForm_C).replace('\\', '/');
}

InputError damaged(archive* reader) {
    const QString detail = QString::fromUtf8(archive_error_string(reader));
    if (detail.contains("ncrypt") || detail.contains("assphrase"))
        return InputError(Text::tr("The archive is encrypted."));
    return InputError(
        Text::tr("The archive is cut off or damaged (%1).").arg(excerpt(detail, 100)));
}

InputError tooLarge(qint64 limit) {
    return InputError(Text::tr("It expands past the limit of %1 MB.").arg(limit / megabyte));
}

QByteArray readData(archive* reader, qint64 limit) {
    QByteArray bytes;
    std::array<char, 16384> block{};
    while (const auto count = archive_read_data(reader, block.data(), block.size())) {
        if (count < 0)
            throw damaged(reader);
        bytes.append(block.data(), count);
        if (bytes.size() > limit)
            throw tooLarge(limit);
    }
    return bytes;
}

} // namespace

bool Unpacker::isArchive(const QString& name) {
    static const QRegularExpression suffix(R"(\.(zip|7z|rar|tar|tgz|tar\.gz|tar\.bz2|tar\.xz)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return suffix.match(name).hasMatch();
}

Unpacker::Unpacker(const QString& path, const Cancel& cancel) : cancel_(cancel) {
    if (!QFileInfo(path).isReadable())
        throw InputError(Text::tr("Cannot read %1: there is no such folder or archive.").arg(path));
    if (QFileInfo(path).isFile() && languageOfFile(path))
        throw InputError(Text::tr("%1 is one program, not a class's folder or archive.").arg(path));
    if (!store_.open())
        throw InputError(Text::tr("Cannot make a temporary file: %1.").arg(store_.errorString()));
    try {
        qint64 allowance = downloadLimit;
        if (QFileInfo(path).isDir())
            readFolder(QFileInfo(path).canonicalFilePath(), {});
        else
            readArchive(
                [&](archive* reader) {
                    return archive_read_open_filename(reader, QFile::encodeName(path).constData(),
                                                      megabyte);
                },
                {{}, 0, allowance});
    } catch (const InputError& error) {
        throw error.in(path);
    }
}

void Unpacker::add(Found found) {
    // Of other files only the size and owner matter, so a run of them shares one entry.
    const auto isOther = [](const Found& file) {
        return file.offset < 0 && file.problem.isEmpty() && file.path.size() > 3;
    };
    if (!found_.empty() && isOther(found) && isOther(found_.back()) &&
        found.path.first(3) == found_.back().path.first(3))
        found_.back().size += found.size;
    else
        found_.push_back(std::move(found));
}

void Unpacker::readFolder(const QString& root, const QStringList& prefix) {
    const QDir folder(root + '/' + prefix.join('/'));
    if (!folder.isReadable())
        add({prefix, true, 0, -1, Text::tr("The folder cannot be read.")});
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
        cancel_.check();
        if (++entries_ > entryLimit)
            throw InputError(
                Text::tr("It holds more than the limit of %1 files.").arg(grouped(entryLimit)));
        const QStringList path = prefix + QStringList(entry.fileName());
        if (isLitter(entry.fileName()))
            continue;
        if (entry.isSymLink()) {
            const bool staysInside =
                !prefix.isEmpty() && entry.symLinkTarget().startsWith(root + '/' + prefix[0] + '/');
            add({path, false, 0, -1,
                 staysInside ? QString()
                             : Text::tr("It is a link that leads outside its folder.")});
        } else if (entry.isDir()) {
            add({path, true});
            readFolder(root, path);
        } else if (entry.isFile()) {
            qint64 allowance = studentLimit;
            const bool isRead = isArchive(entry.fileName()) || languageOfFile(entry.fileName());
            addFile(path, isRead ? entry.size() : 0,
                    [&](qint64 limit) { return readFile(entry.filePath(), limit); },
                    {prefix, 0, allowance});
        }
    }
}

void Unpacker::readArchive(const std::function<int(archive*)>& open, const Walk& walk) {
    const std::unique_ptr<archive, int (*)(archive*)> owner(archive_read_new(), archive_read_free);
    archive* reader = owner.get();
    // Read as a stream, a zip that is cut off would pass for a smaller class.
    for (const auto support :
         {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
          archive_read_support_format_7zip, archive_read_support_format_rar,
          archive_read_support_format_rar5, archive_read_support_filter_gzip,
          archive_read_support_filter_bzip2, archive_read_support_filter_xz})
        support(reader);
    if (open(reader) != ARCHIVE_OK)
        throw damaged(reader);
    archive_entry* entry = nullptr;
    bool hasEncrypted = false;
    bool hasPlain = false;
    for (int status = 0; (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
        cancel_.check();
        if (status < ARCHIVE_WARN)
            throw damaged(reader);
        if (++entries_ > entryLimit)
            throw InputError(
                Text::tr("It holds more than the limit of %1 files.").arg(grouped(entryLimit)));
        if (archive_entry_filetype(entry) == AE_IFREG)
            (archive_entry_is_encrypted(entry) != 0 ? hasEncrypted : hasPlain) = true;
        readEntry(reader, entry, walk);
    }
    if (hasEncrypted && !hasPlain)
        throw InputError(Text::tr("The archive is encrypted."));
}

void Unpacker::readEntry(archive* reader, archive_entry* entry, const Walk& walk) {
    const QString name = entryText(archive_entry_pathname(entry));
    QStringList parts = name.split('/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    if (leadsOutside(name) && (name.startsWith('/') || parts[0] == ".." || parts[0].endsWith(':')))
        throw InputError(
            Text::tr("The path \"%1\" leads outside its folder.").arg(excerpt(name, 100)));
    const QStringList path = walk.prefix + parts;
    const qint64 size = std::max<qint64>(0, archive_entry_size(entry));
    // Only a zip can pass over an entry without expanding it.
    const bool isSkipped =
        walk.depth == 0 && size > studentLimit && archive_format(reader) == ARCHIVE_FORMAT_ZIP;
    if (!isSkipped && (walk.allowance -= std::min(size, downloadLimit + 1)) < 0)
        throw tooLarge(walk.depth == 0 ? downloadLimit : studentLimit);
    if (parts.isEmpty() || std::any_of(parts.begin(), parts.end(), isLitter))
        return;

    const char* symbolic = archive_entry_symlink(entry);
    const char* hard = archive_entry_hardlink(entry);
    const QString target = entryText(symbolic != nullptr ? symbolic : hard);
    // At the top of a class, the first folder is one student's, and a link must stay within that.
    const QStringList linksFolder = parts.first(parts.size() - 1).mid(walk.depth == 0 ? 1 : 0);
    if (parts.contains(".."))
        add({path, false, 0, -1, Text::tr("Its path leads outside its folder.")});
    else if (target.startsWith('/') ||
             leadsOutside(symbolic != nullptr ? (linksFolder + QStringList(target)).join('/')
                                              : target))
        add({path, false, 0, -1, Text::tr("It is a link that leads outside its folder.")});
    else if (archive_entry_is_encrypted(entry) != 0)
        add({path, false, 0, -1, Text::tr("It is encrypted.")});
    else if (archive_entry_filetype(entry) != AE_IFREG || !target.isEmpty())
        add({path, archive_entry_filetype(entry) == AE_IFDIR});
    else
        addFile(
            path, size, [&](qint64 limit) { return readData(reader, limit); }, walk);
}

void Unpacker::addFile(const QStringList& path, qint64 size,
                       const std::function<QByteArray(qint64)>& read, const Walk& walk) {
    const std::size_t before = found_.size();
    const qint64 entriesBefore = entries_;
    Found file{path, false, size};
    try {
        if (size > studentLimit)
            throw tooLarge(studentLimit);
        if (languageOfFile(path.last())) {
            const QByteArray bytes = read(sourceFileLimit);
            file.size = bytes.size();
            file.offset = store_.pos();
            if (store_.write(bytes) != bytes.size())
                throw InputError(
                    Text::tr("Cannot write a temporary file: %1.").arg(store_.errorString()));
        } else if (isArchive(path.last())) {
            if (walk.depth == deepestNesting)
                throw InputError(
                    Text::tr("Archives are nested more than %1 deep.").arg(deepestNesting));
            const QByteArray bytes = read(studentLimit);
            qint64 own = studentLimit;
            readArchive(
                [&](archive* reader) {
                    return archive_read_open_memory(reader, bytes.data(), bytes.size());
                },
                {path, walk.depth + 1, walk.depth == 0 ? own : walk.allowance});
            file = {path, true};
        }
    } catch (const InputError& error) {
        found_.resize(before);
        entries_ = entriesBefore;
        file = {path, false, 0, -1, error.message()};
    }
    add(file);
}

QString Unpacker::textOf(const Found& file) {
    store_.seek(file.offset);
    return decodeText(store_.read(file.size));
}

} // namespace warren
