#pragma once

#include "classroom/gradebooks/Gradebook.h"

namespace warren {

/// What a download says of whose a submission is.
struct Claim {
    QString name;
    QString userId = {};
    QString chosenId = {}; ///< Of the entry that the teacher says is theirs.
};

/// For each claim, the entries that it is the work of: one, several for a group, or none. Where two
/// students fit one claim, or two claims one student, none is given. `layout` names the download's.
QList<QList<int>> matchEntries(const Gradebook& book, const QList<Claim>& claims,
                               const QString& layout);

} // namespace warren
