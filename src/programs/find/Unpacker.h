#pragma once

#include "core/Cancel.h"
#include "core/Files.h"

#include <QStringList>
#include <QTemporaryFile>

#include <filesystem>
#include <functional>
#include <mutex>

struct archive;
struct archive_entry;

namespace warren {

/// A file or folder in a download. A nested archive counts as a folder.
struct ListedEntry {
    /// Litter is what operating systems, version control and IDEs leave behind.
    enum class Kind { File, Folder, Litter };

    QStringList path;
    Kind kind = Kind::File;
    qint64 size = 0;            ///< The uncompressed size.
    qint64 offset = -1;         ///< The position in the Unpacker's store, or -1 if not kept.
    QString problem = {};       ///< Why the entry could not be read, or empty.
    bool isProblemOurs = false; ///< See Work::Unread::isOurs.
    qint64 count = 1;           ///< A run of files that are not kept may share one entry.
};

/// Lists a folder or an archive, and the archives within it. Nothing is unpacked by its own name:
/// source files go into one temporary file, so no path or link can lead anywhere.
class Unpacker {
public:
    static constexpr qint64 studentLimit = 256 * megabyte;
    static constexpr qint64 downloadLimit = 4096 * megabyte;
    static constexpr qint64 entryLimit = 500'000;

    using Filter = std::function<bool(const QString& name)>;

    /// Keeps the text of source files, of documents, and of any that `keeps` asks for.
    /// Throws InputError if the download as a whole is refused, or Cancelled.
    Unpacker(const QString& path, const Cancel& cancel, Filter keeps = {});

    std::vector<ListedEntry> takeFound() { return std::move(found_); }
    /// Returns the contents of a file that was kept. Any thread may call this.
    QByteArray bytesOf(const ListedEntry& file) const;

    static bool isArchive(const QString& name);
    /// Returns whether a file of this name holds plain text for a teacher to read.
    static bool isDocument(const QString& name);
    static bool isLitter(const QString& name);

private:
    struct Walk {
        QStringList prefix;
        int depth;
        qint64& allowance; ///< How many more bytes the archive may expand to.
    };

    void readFolder(const std::filesystem::path& folder, const QStringList& prefix,
                    const std::filesystem::path& studentFolder);
    void countEntry();
    void readArchive(const std::function<int(archive*)>& open, QIODevice& raw, const Walk& walk);
    void readEntry(archive* reader, archive_entry* entry, int number, const Walk& walk);
    void addFile(const QStringList& path, qint64 size,
                 const std::function<QByteArray(qint64)>& read, const Walk& walk);
    void add(ListedEntry found);

    const Cancel& cancel_;
    Filter keeps_;
    mutable std::mutex storeMutex_;
    mutable QTemporaryFile store_;
    std::vector<ListedEntry> found_;
    qint64 entries_ = 0;
};

} // namespace warren
