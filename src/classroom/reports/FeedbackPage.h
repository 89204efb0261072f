#pragma once

#include "classroom/Markbook.h"

namespace warren {

/// One student's feedback as self-contained HTML: the mark and how it was reached, the teacher's
/// comment, pictures of typical losses, and their code with its failures marked. It says nothing of
/// anyone else.
QString feedbackPageOf(const Student& student, const Markbook& book);

} // namespace warren
