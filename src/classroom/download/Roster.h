#pragma once

#include "classroom/download/Submission.h"
#include "classroom/layouts/Layout.h"

namespace warren {

/// A student's files as they stood after one upload. A file that was not uploaded again is kept.
struct ListedAttempt : Work {
    bool hasTyped = false; ///< The student typed text or a link into the learning system.
    qint64 upload = 0;     ///< As Owner::upload.
    Timing timing = {};
};

/// One student's files as they are listed in a download, before they are read.
struct ListedWork : ListedAttempt, Submitter {
    std::vector<ListedAttempt> earlier; ///< The attempts before this latest one, oldest first.
};

/// Returns the key by which students' names are sorted.
QString sortKeyOf(const QString& name);

/// A download's listing, sorted into students. Each file belongs to one student or to the learning
/// system, unless it is clutter such as .DS_Store.
struct Roster {
    const Layout* layout = nullptr;
    std::vector<ListedWork> submissions; ///< In order of name.
    QStringList systemFiles;
    QStringList hidden = {};   ///< The clutter that lies beside the students' work.
    QByteArray gradebook = {}; ///< The sheet of marks in the download, if it has one.

    /// Sorts the entries by the layout `given`, or if that is null by the layout that they fit.
    static Roster of(std::vector<ListedEntry> found, const Unpacker& unpacker, const Layout* given);

    /// Returns a sentence that names the layout and counts the students and files.
    QString describe() const;
};

} // namespace warren
