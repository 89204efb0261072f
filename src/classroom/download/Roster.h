#pragma once

#include "classroom/download/Submission.h"
#include "classroom/layouts/Layout.h"

namespace warren {

/// One student's files as they are listed in a download, before they are read.
struct ListedWork : Work, Submitter {
    bool hasTyped = false; ///< The student typed text or a link into the learning system.
};

/// Returns the key by which students' names are sorted.
QString sortKeyOf(const QString& name);

/// A download's listing, sorted into students. Each file belongs to one student or to the learning
/// system, unless it is clutter such as .DS_Store.
struct Roster {
    const Layout* layout = nullptr;
    std::vector<ListedWork> submissions; ///< In order of name.
    QStringList systemFiles;

    /// Sorts the entries by the layout `given`, or if that is null by the layout that they fit.
    static Roster of(std::vector<ListedEntry> found, const Unpacker& unpacker, const Layout* given);

    /// Returns a sentence that names the layout and counts the students and files.
    QString describe() const;
};

} // namespace warren
