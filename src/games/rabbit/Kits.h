#pragma once

#include "core/Kit.h"

namespace warren::rabbit {

/// Returns the kit for `Rabbit extends Player`.
Kit burchsKit();
/// Returns the kit for `Fox extends Player`, which has the same classes as burchsKit().
Kit foxsKit();
/// Returns the kit for `Rabbit extends Animal`, including the other names that courses use.
Kit matuszeksKit();

} // namespace warren::rabbit
