#pragma once

#include "classroom/markbook/Markbook.h"

#include <QLockFile>

#include <mutex>

namespace warren {

/// The file of one marking, for the window and the command line alike. A MarkbookStore locks its
/// file for as long as it lives, so a marking has one writer. Any thread may use it, and whatever
/// fails throws InputError.
class MarkbookStore {
public:
    /// Locks the file at `path`, which need not exist yet.
    explicit MarkbookStore(const QString& path);

    static const JsonFormat& format();
    /// Reads a marking. A caller that will save the marking again must make its store first.
    static Markbook read(const QString& path);
    /// Returns an unused path in the user's Documents for a new marking.
    static QString newPathFor(const Markbook& book);
    /// Returns the path of the saved marking that a newly read download continues, or an empty
    /// string if the download starts a new marking.
    static QString pathContinuedBy(const Markbook& fresh);

    const QString& path() const { return path_; }
    /// Saves the marking, unless this or a later `revision` is already saved. Refuses if something
    /// that the lock cannot stop, such as Warren on another computer, has changed the file.
    void save(const Markbook& book, int revision);
    int savedRevision() const { return savedRevision_; }
    /// Records that a later download at `downloadPath` may continue this marking.
    void rememberFor(const QString& downloadPath) const;

private:
    QString path_;
    QLockFile lock_;
    std::mutex mutex_;
    QByteArray digest_; ///< The digest of the file as this store last saw it.
    std::atomic<int> savedRevision_ = 0;
};

/// Returns the digest that stands for a download in the keys of the settings.
QString digestOfDownload(const QString& path);

} // namespace warren
