#pragma once

#include "classroom/markbook/Markbook.h"

#include <QLockFile>

#include <mutex>

namespace warren {

/// The file in which a Markbook is saved, which users call a marking. The window and the command
/// line both use this class. A MarkbookStore locks its file for as long as it lives, so a marking
/// has one writer. Any thread may use it, and whatever fails throws InputError.
class MarkbookStore {
public:
    /// Locks the file at `path`, which need not exist yet.
    explicit MarkbookStore(const QString& path);

    /// Describes a marking's file: its suffix, version and size limit.
    static const JsonFormat& format();
    /// Reads a marking. A caller that will save the marking again must make its store first.
    static Markbook read(const QString& path);
    /// Returns an unused path in the user's Documents for a new marking.
    static QString newPathFor(const Markbook& book);
    /// `fresh` was just read from a download, which is the zip or folder of a class's work. Returns
    /// the path of a saved marking of an earlier download of that work, or an empty string.
    static QString pathContinuedBy(const Markbook& fresh);

    const QString& path() const { return path_; }
    /// Saves the marking. The caller numbers its changes from 1, and nothing is done if this or a
    /// later `revision` is already saved. Throws if something
    /// that the lock cannot stop, such as Warren on another computer, has changed the file.
    void save(const Markbook& book, int revision);
    int savedRevision() const { return savedRevision_; }
    /// Notes in the user's settings that this marking belongs to the download at `downloadPath`.
    void rememberFor(const QString& downloadPath) const;

private:
    QString path_;
    QLockFile lock_;
    std::mutex mutex_;
    QByteArray digest_; ///< The digest of the file as this store last saw it.
    std::atomic<int> savedRevision_ = 0;
};

/// Returns the digest of a download's path, which stands for it in the keys of the settings.
QString digestOfDownload(const QString& path);

} // namespace warren
