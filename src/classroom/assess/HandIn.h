#pragma once

#include "classroom/assignment/Assignment.h"

namespace warren {

/// The zip that a student uploads.
struct HandIn {
    QByteArray zip;
    QStringList paths; ///< The paths of the files in the zip.

    /// Packs the work in a file, a folder or an archive, and checks that the zip builds and starts
    /// as it will when it is marked. Any checklist goes into the zip too, as do `testRuns`, which
    /// are transcripts of the student's runs. Throws InputError, ProgramError or Cancelled.
    static HandIn of(const Assignment& assignment, const QString& path, bool confined,
                     const Cancel& cancel, const std::optional<QStringList>& testRuns = {});
};

} // namespace warren
