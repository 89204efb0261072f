#pragma once

#include "core/platform/Platform.h"

namespace warren::platform {

/// The command that runs `launch` under bubblewrap.
QStringList confinedCommand(const Launch& launch);

} // namespace warren::platform
