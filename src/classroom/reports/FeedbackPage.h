#pragma once

#include "classroom/reports/Report.h"

namespace warren {

/// Returns one student's feedback as self-contained HTML: the mark and how it was reached, the
/// teacher's comment, pictures of typical losses, and their code with its failures and the
/// teacher's comments in place. The page names nobody else.
QString feedbackPageOf(const StudentReport& row, const Report& report);
/// Returns the same feedback as plain text, without the pictures and the code.
QString feedbackTextOf(const StudentReport& row, const Report& report);
/// Returns whether the file is a page that feedbackPageOf() made. Throws InputError.
bool isFeedbackPage(const QString& path);

} // namespace warren
