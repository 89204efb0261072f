#include "platform/System.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace warren::platform {
namespace {

/// Returns the folders in `parent` that match `pattern`, highest version first.
QStringList foldersLike(const QString& parent, const QString& pattern) {
    QStringList found;
    for (const QFileInfo& folder : QDir(parent).entryInfoList({pattern}, QDir::Dirs))
        found.append(folder.filePath());
    std::ranges::sort(found, std::greater(),
                      [](const QString& path) { return std::pair(path.size(), path); });
    return found;
}

/// The installers of Python and MSYS2 do not add these folders to the PATH by default.
QStringList windowsToolFolders() {
    const QString own = qEnvironmentVariable("LOCALAPPDATA");
    const QString drive = qEnvironmentVariable("SystemDrive");
    return QStringList(own + "/Programs/Python/Launcher") +
           foldersLike(own + "/Programs/Python", "Python3*") +
           foldersLike(qEnvironmentVariable("ProgramFiles"), "Python3*") +
           foldersLike(own + "/Microsoft/WindowsApps", "PythonSoftwareFoundation.*") +
           QStringList{drive + "/msys64/ucrt64/bin", drive + "/msys64/mingw64/bin"};
}

} // namespace

QString userFolder(QStandardPaths::StandardLocation kind) {
    // On Windows, Qt's runtime location would put lock files among the user's own folders.
    if (isWindows && kind == QStandardPaths::RuntimeLocation)
        return QDir::tempPath();
    const QString moved =
        qEnvironmentVariable(kind == QStandardPaths::DocumentsLocation      ? "XDG_DOCUMENTS_DIR"
                             : kind == QStandardPaths::GenericCacheLocation ? "XDG_CACHE_HOME"
                             : kind == QStandardPaths::RuntimeLocation      ? "XDG_RUNTIME_DIR"
                                                                            : "XDG_DATA_HOME");
    return QDir::isAbsolutePath(moved) ? QDir::cleanPath(moved)
                                       : QStandardPaths::writableLocation(kind);
}

QStringList toolFolders() {
    // ccache's compiler wrappers need a writable cache, and Windows' own python.exe only opens the
    // Microsoft Store.
    static const QRegularExpression standIns(R"(ccache|[\\/]WindowsApps[\\/]?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders.removeIf([](const QString& folder) { return folder.contains(standIns); });
    folders.prepend(QCoreApplication::applicationDirPath() + "/java/bin");
    return isWindows ? folders + windowsToolFolders() : folders;
}

QString firstUnfitPath(const QStringList& paths) {
    static const QRegularExpression unfit(
        R"((^|/)(CON|PRN|AUX|NUL|COM\d|LPT\d) *([./]|$)|[<>:"|?*\\]|[. ](/|$))",
        QRegularExpression::CaseInsensitiveOption);
    QSet<QString> seen;
    for (const QString& path : isWindows ? paths : QStringList()) {
        if (path.contains(unfit) || seen.contains(path.toCaseFolded()))
            return path;
        seen.insert(path.toCaseFolded());
    }
    return {};
}

} // namespace warren::platform
