#pragma once

#include "core/Cancel.h"
#include "core/Files.h"

#include <QStringList>
#include <QTemporaryFile>

struct archive;
struct archive_entry;

namespace warren {

/// One thing found in a download. An archive within it counts as a folder.
struct Found {
    QStringList path;
    bool isFolder = false;
    qint64 size = 0;      ///< Expanded.
    qint64 offset = -1;   ///< Of a source file, in the Unpacker's store; -1 for anything else.
    QString problem = {}; ///< Why it was refused, if it was.
};

/// Lists a folder or an archive, and the archives within it. Nothing is unpacked by its own name:
/// source files go into one temporary file, so no path or link can lead anywhere.
class Unpacker {
public:
    static constexpr qint64 studentLimit = 256 * megabyte;
    static constexpr qint64 downloadLimit = 4096 * megabyte;
    static constexpr qint64 entryLimit = 500'000;

    /// Throws InputError if the download as a whole is refused, or Cancelled.
    Unpacker(const QString& path, const Cancel& cancel);

    /// Hands over the list.
    std::vector<Found> takeFound() { return std::move(found_); }
    /// A source file's text. Not for two threads at once.
    QString textOf(const Found& file);

    static bool isArchive(const QString& name);

private:
    struct Walk {
        QStringList prefix;
        int depth;
        qint64& allowance; ///< Bytes that it may still expand to.
    };

    void readFolder(const QString& root, const QStringList& prefix);
    void readArchive(const std::function<int(archive*)>& open, const Walk& walk);
    void readEntry(archive* reader, archive_entry* entry, const Walk& walk);
    void addFile(const QStringList& path, qint64 size,
                 const std::function<QByteArray(qint64)>& read, const Walk& walk);
    void add(Found found);

    const Cancel& cancel_;
    QTemporaryFile store_;
    std::vector<Found> found_;
    qint64 entries_ = 0;
};

} // namespace warren
