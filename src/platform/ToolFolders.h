#pragma once

#include <QProcessEnvironment>

namespace warren::platform {

/// Returns the folders to search for a compiler or interpreter, in order: those bundled with
/// Warren, the PATH, and the usual install locations.
QStringList toolFolders();

// These return the folders to search on Windows and on macOS. They work on any system, so that
// tests on Linux can check them.

QStringList windowsToolFolders(const QProcessEnvironment& environment);
/// `root` goes before the system's own paths, and is empty on a real Mac.
QStringList macToolFolders(const QProcessEnvironment& environment, const QString& root = {});

} // namespace warren::platform
