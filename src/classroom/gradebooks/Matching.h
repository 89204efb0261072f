#pragma once

#include "classroom/gradebooks/Gradebook.h"
#include "classroom/gradebooks/GroupExport.h"

namespace warren {

/// What a download says about who made a submission.
struct StudentIdentity {
    QString name;
    QString userId = {};
    QString chosenId = {};     ///< The ID of the entry that the teacher assigned, if any.
    QStringList otherIds = {}; ///< The other members of a group who have uploaded for it.
    QString label = name;      ///< The submission's unique name, which GroupNames may use.
};

/// Returns a name's letters and digits, without case or accents. Learning systems drop the rest
/// from the names of files.
QString nameKey(const QString& name);
/// Returns whether a file's name could be the system's spelling of this student's name.
bool isNameOf(const QString& name, const Gradebook::Entry& entry);

/// Returns the indexes of each submitter's entries: one, several for a group, or none. Ambiguous
/// matches, in either direction, are dropped. `layout` is the name of the download's Layout.
/// `groups` adds members to submissions, but never takes a student from their own.
QList<QList<int>> matchEntries(const Gradebook& book, const QList<StudentIdentity>& claims,
                               const QString& layout, const GroupNames& groups = {});

} // namespace warren
