#pragma once

#include <QString>

namespace warren::platform {

/// An absolute path in the form that Windows takes to the letter: of any length, and with no name
/// that means a device.
QString exactPath(const QString& path);

/// An absolute path that any program can use. Java and GCC read paths in the system's code page,
/// and no process can start in a folder with a long one, so these get their short form if they have
/// one.
QString plainPath(const QString& path);

} // namespace warren::platform
