#pragma once

#include <QString>

namespace warren::platform {

/// Returns an absolute path in extended-length form, which has no length limit or device names.
QString exactPath(const QString& path);

/// Returns the 8.3 form of a long or non-ASCII absolute path, if it has one. Java and GCC read
/// paths in the system's code page, and a process cannot start in a folder with a long path.
QString plainPath(const QString& path);

} // namespace warren::platform
