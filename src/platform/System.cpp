#include "platform/System.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace warren::platform {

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

QString firstUnfitPath(const QStringList& paths) {
    static const QRegularExpression unfit(
        R"((^|/)(CON|PRN|AUX|NUL|COM\d|LPT\d) *([./]|$)|[<>:"|?*\\]|[. ](/|$))",
        QRegularExpression::CaseInsensitiveOption);
    QSet<QString> seen;
    for (const QString& path : isWindows || isMac ? paths : QStringList()) {
        if ((isWindows && path.contains(unfit)) || seen.contains(path.toCaseFolded()))
            return path;
        seen.insert(path.toCaseFolded());
    }
    return {};
}

} // namespace warren::platform
