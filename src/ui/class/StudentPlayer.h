#pragma once

#include "ui/class/Anonymizer.h"
#include "ui/common/PlayerChoice.h"

namespace warren {

/// Returns the code that was graded, without its comments if names are hidden.
std::optional<Source> sourceOf(const Student& student, const Assignment& assignment,
                               const Anonymizer& anonymizer);
/// Returns `source` as a player that has the student's name, or their number if names are hidden.
PlayerChoice playerOf(const Student& student, const Source& source, const Anonymizer& anonymizer,
                      bool confined);

} // namespace warren
