#pragma once

#include <QStringList>

namespace warren::platform {

/// Returns the system paths that every program may read. Some may not exist.
const QStringList& linuxSystemPaths();

} // namespace warren::platform
