#pragma once

#include "classroom/layouts/Layout.h"
#include "programs/find/Work.h"

namespace warren {

/// One student's part of a download.
struct Submission : Work {
    QString student;   ///< Unique within the class.
    QString userId;    ///< The learning system's, if it gave one.
    qint64 upload = 0; ///< The system's number for their latest, if it gave one.
    bool isLate = false;
    bool hasTyped = false; ///< They entered text or a link.
};

/// What names are sorted by.
QString sortKeyOf(const QString& name);

/// A download sorted into students. Every file but litter is one student's, or the system's own.
struct Roster {
    const Layout* layout = nullptr;
    std::vector<Submission> submissions; ///< In order of name.
    QStringList systemFiles;

    /// Recognises the layout from the download as a whole, unless one is given.
    static Roster of(std::vector<ListedEntry> found, const Unpacker& unpacker, const Layout* given);

    /// A sentence on the layout, and on where the files went.
    QString describe() const;
};

} // namespace warren
