#pragma once

#include "classroom/reports/Report.h"
#include "cli/Terms.h"

/// The two halves of `warren grade`.
namespace warren::cli {

/// The exit status under --strict when some work has no mark.
constexpr int unmarkedStatus = 3;

/// Grades the one piece of work that --player names.
void gradePlayer(const Arguments& given, const QString& format);
/// Grades the download that --class names, a saved marking, or both.
void gradeClass(const Arguments& given, const QString& format);

} // namespace warren::cli
