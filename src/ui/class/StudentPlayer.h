#pragma once

#include "ui/class/Anonymizer.h"
#include "ui/common/PlayerChoice.h"

namespace warren {

/// The code that was graded, as `anonymizer` shows it; nothing if there was none.
std::optional<Source> sourceOf(const Student& student, const Job& job,
                               const Anonymizer& anonymizer);
/// That code as a player, under the student's name or number.
PlayerChoice playerOf(const Student& student, const Source& source, const Anonymizer& anonymizer,
                      bool confined);

} // namespace warren
