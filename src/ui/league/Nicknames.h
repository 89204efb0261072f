#pragma once

#include "classroom/league/League.h"

namespace warren {

/// `league` with a made-up name for each program, and without the reasons for leaving any out,
/// which may quote its files. Someone who has a rabbit and a fox gets two that are not related.
League underNicknames(League league);

} // namespace warren
