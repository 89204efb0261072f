#pragma once

#include <QStandardPaths>

namespace warren::platform {

#ifdef Q_OS_WIN
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif

/// Where the user's data, cache, documents or locks go. On every system, XDG_DATA_HOME,
/// XDG_CACHE_HOME and XDG_DOCUMENTS_DIR move them.
QString userFolder(QStandardPaths::StandardLocation kind);

/// Where to look for a compiler or interpreter, in order: what is packed with Warren, the PATH, and
/// wherever this system's installers put them.
QStringList toolFolders();

/// The first of these relative paths that this system's tools cannot keep as a file of its own;
/// empty if there is none. On Windows, "Aux.java" is a device, and capitals make no new name.
QString firstUnfitPath(const QStringList& paths);

} // namespace warren::platform
