#pragma once

#include "classroom/gradebooks/Gradebook.h"

namespace warren {

/// What a download says about who made a submission.
struct StudentIdentity {
    QString name;
    QString userId = {};
    QString chosenId = {}; ///< The ID of the entry that the teacher assigned, if any.
};

/// Returns the indexes of each submitter's entries: one, several for a group, or none. Ambiguous
/// matches, in either direction, are dropped. `layout` is the name of the download's Layout.
QList<QList<int>> matchEntries(const Gradebook& book, const QList<StudentIdentity>& claims,
                               const QString& layout);

} // namespace warren
