#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace warren {

/// The name of each student's group, by the student's ID in the gradebook. The name is empty for a
/// student who is known to be in no group.
using GroupNames = QMap<QString, QString>;

/// Reads the file from Canvas's "Download Course Roster CSV" for a group set. Returns nullopt if
/// the file is some other sheet. Throws InputError.
std::optional<GroupNames> openGroupExport(const QString& path);

} // namespace warren
