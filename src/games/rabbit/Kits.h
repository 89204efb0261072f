#pragma once

#include "core/Kit.h"

namespace warren::rabbit {

/// `Rabbit extends Player`.
Kit burchsKit();
/// `Fox extends Player`, with the same classes.
Kit foxsKit();
/// `Rabbit extends Animal`, under each of the names that courses give it.
Kit matuszeksKit();

} // namespace warren::rabbit
