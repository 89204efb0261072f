#include "platform/Folder.h"

#include "platform/windows/Handle.h"
#include "platform/windows/Paths.h"

#include <QFileInfo>

namespace warren::platform {

bool listFolder(const std::filesystem::path& folder, const std::function<void(FolderEntry)>& take) {
    using Kind = FolderEntry::Kind;
    WIN32_FIND_DATAW found{};
    HANDLE search =
        FindFirstFileW(qUtf16Printable(exactPath(QString::fromStdWString(folder / "*"))), &found);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    const std::unique_ptr<void, decltype(&FindClose)> closer(search, FindClose);
    do {
        const std::wstring_view name = found.cFileName;
        if (name == L"." || name == L"..")
            continue;
        const std::filesystem::path path = folder / name;
        // OneDrive's files are reparse points too, but are not links.
        if ((found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
            IsReparseTagNameSurrogate(found.dwReserved0) != 0)
            take({path, Kind::Link, 0, QFileInfo(path).filesystemCanonicalFilePath()});
        else if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
            take({path, Kind::Folder});
        else
            take({path, Kind::File, (qint64{found.nFileSizeHigh} << 32U) | found.nFileSizeLow});
    } while (FindNextFileW(search, &found) != FALSE);
    return GetLastError() == ERROR_NO_MORE_FILES;
}

bool readInto(QByteArray& bytes, const std::filesystem::path& file) {
    HANDLE open = CreateFileW(qUtf16Printable(exactPath(QString::fromStdWString(file))),
                              GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, OPEN_EXISTING, 0, nullptr);
    if (open == INVALID_HANDLE_VALUE)
        return false;
    const Handle closer(open);
    DWORD count = 0;
    return ReadFile(open, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) !=
               FALSE &&
           count == bytes.size();
}

QByteArray bytesInCodePage437(const wchar_t* text) {
    const auto length = static_cast<int>(wcslen(text));
    QByteArray bytes(length, '\0');
    BOOL isLacking = FALSE;
    const int written = WideCharToMultiByte(437, WC_NO_BEST_FIT_CHARS, text, length, bytes.data(),
                                            length, nullptr, &isLacking);
    return written == length && isLacking == FALSE ? bytes : QByteArray();
}

} // namespace warren::platform
