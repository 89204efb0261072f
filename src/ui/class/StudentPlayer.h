#pragma once

#include "ui/class/Aliases.h"
#include "ui/common/PlayerChoice.h"

namespace warren {

/// The code that was graded, as `aliases` shows it; nothing if there was none.
std::optional<Source> sourceOf(const Student& student, const Job& job, const Aliases& aliases);
/// That code as a player, under the student's name or number.
PlayerChoice playerOf(const Student& student, const Source& source, const Aliases& aliases,
                      bool confined);

} // namespace warren
