#pragma once

#include "classroom/assignment/Assignment.h"

namespace warren {

/// The files that belong to a student's project.
struct ProjectFiles {
    QString folder;
    QStringList names; ///< Paths within `folder`, with the main file first.

    /// Lists the work in a file or a folder, with the helpers that the work uses. In a folder that
    /// Warren made, the other files in the same language belong too. A file that holds no work, or
    /// does not exist, is a project by itself. Throws InputError for a folder that holds no work.
    static ProjectFiles at(const QString& path, const Assignment& assignment, const Cancel& cancel);
};

/// Returns the file of the player that `file` is a helper of, or else `file` itself.
QString playerThatUses(const QString& file);

} // namespace warren
