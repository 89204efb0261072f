#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// Converts a failed build's output to a ProgramError: either a system error, or the student's
/// compile errors with their locations and advice.
ProgramError buildError(const QString& output, const Recipe& recipe);

/// Returns up to `length` characters of output, made printable, with a notice if any was cut.
QString truncatedOutput(const QString& printed, int length);

} // namespace warren
