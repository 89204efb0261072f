#pragma once

#include <QByteArray>

#include <filesystem>
#include <functional>

// Reads folders using native paths. On Linux a name need not be Unicode, so QString cannot hold it;
// on Windows a path may be too long for the standard library.

namespace warren::platform {

struct FolderEntry {
    enum class Kind { Other, File, Folder, Link };

    std::filesystem::path path;
    Kind kind = Kind::Other;
    qint64 size = 0;                   ///< Set only for files.
    std::filesystem::path target = {}; ///< A link's fully resolved target.
};

/// Calls `take` for each entry, in any order. Returns false if the listing fails.
bool listFolder(const std::filesystem::path& folder, const std::function<void(FolderEntry)>& take);
/// Fills `bytes`, at its current size, from the start of a file. Returns false on failure.
bool readInto(QByteArray& bytes, const std::filesystem::path& file);

/// Returns the bytes that `text` has in code page 437, or nothing if that page lacks one of its
/// letters. Only Windows defines this function.
QByteArray bytesInCodePage437(const wchar_t* text);

} // namespace warren::platform
