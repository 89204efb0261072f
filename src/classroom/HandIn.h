#pragma once

#include "classroom/Job.h"

namespace warren {

/// The one file that a student uploads.
struct HandIn {
    QByteArray zip;
    QStringList paths; ///< Of the files in it.

    /// Packs the work in a file, a folder or an archive, and builds it from the zip as marking
    /// will. Throws InputError, ProgramError or Cancelled.
    static HandIn of(const Job& job, const QString& path, bool confined, const Cancel& cancel);
};

} // namespace warren
