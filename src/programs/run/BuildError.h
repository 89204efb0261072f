#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// What a failed build's output comes to: the computer's trouble, or else each of the student's
/// errors with its place and a sentence on what to try.
ProgramError buildError(const QString& output, const Recipe& recipe);

/// Up to `length` characters of what a program printed, fit to show, and saying if it is cut.
QString startOf(const QString& printed, int length);

} // namespace warren
