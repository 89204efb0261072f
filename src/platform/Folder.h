#pragma once

#include <QByteArray>

#include <filesystem>
#include <functional>

// Reads folders by the system's own names. On Linux a name need not be Unicode, so Qt cannot hold
// it; on Windows a path may be longer than the standard library can follow.

namespace warren::platform {

struct FolderEntry {
    enum class Kind { Other, File, Folder, Link };

    std::filesystem::path path;
    Kind kind = Kind::Other;
    qint64 size = 0;                   ///< Of a file.
    std::filesystem::path target = {}; ///< Where a link leads in the end.
};

/// Calls `take` for each entry, in no order. False if the folder cannot be read to its end.
bool listFolder(const std::filesystem::path& folder, const std::function<void(FolderEntry)>& take);
/// Fills `bytes` from the start of a file. False if it cannot.
bool readInto(QByteArray& bytes, const std::filesystem::path& file);

} // namespace warren::platform
