#pragma once

#include "classroom/league/League.h"

namespace warren {

/// Returns `league` with a nickname for each program, and without the reasons for exclusions, which
/// may quote a student's files. A student's rabbit and fox get unrelated nicknames.
League withNicknames(League league);

} // namespace warren
