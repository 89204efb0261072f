#pragma once

#include "classroom/assignment/Assignment.h"

namespace warren {

/// Compiles the work in a file or a folder as Run will, and never starts it. Throws ProgramError
/// with the compiler's errors, or InputError or Cancelled.
void compileWork(const Assignment& assignment, const QString& path, bool confined,
                 const Cancel& cancel);

} // namespace warren
