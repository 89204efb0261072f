#pragma once

#include "classroom/assignment/Assignment.h"

namespace warren {

/// Returns the zip that Gradescope takes as an autograder: two scripts, the assignment, and
/// Warren's portable archive from `archivePath`. The zip holds the seed, so students must not see
/// it. Throws InputError.
QByteArray autograderFor(const Assignment& assignment, Seed seed, const QString& archivePath);

} // namespace warren
