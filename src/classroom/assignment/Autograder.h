#pragma once

#include "classroom/assignment/Assignment.h"

namespace warren {

/// The zip that Gradescope takes as an autograder: its two scripts, the assignment, and Warren's
/// portable archive from `archivePath`. The seed is in it, so it is not for students.
/// Throws InputError.
QByteArray autograderFor(const Assignment& assignment, Seed seed, const QString& archivePath);

} // namespace warren
