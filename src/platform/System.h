#pragma once

#include <QStandardPaths>

namespace warren::platform {

#ifdef Q_OS_WIN
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif
#ifdef Q_OS_MACOS
constexpr bool isMac = true;
#else
constexpr bool isMac = false;
#endif

/// Returns the folder for the user's data, cache, documents or locks. XDG_DATA_HOME, XDG_CACHE_HOME
/// and XDG_DOCUMENTS_DIR override it on every system.
QString userFolder(QStandardPaths::StandardLocation kind);

/// Returns the first relative path that cannot be a distinct file on this system, or an empty
/// string. On Windows, "Aux.java" is a device. There and on macOS, names that differ only in case
/// collide.
QString firstUnfitPath(const QStringList& paths);

} // namespace warren::platform
