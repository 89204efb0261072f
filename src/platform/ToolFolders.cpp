#include "platform/ToolFolders.h"

#include "platform/System.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace warren::platform {
namespace {

/// Returns `inner` within each folder of `parent` that matches `pattern`, highest version first.
QStringList foldersLike(const QString& parent, const QString& pattern, const QString& inner = {}) {
    static const QRegularExpression number(R"(\d+)");
    const auto versionOf = [](const QString& name) {
        QList<int> numbers;
        for (const auto& match : number.globalMatch(name))
            numbers.append(match.captured().toInt());
        return numbers;
    };
    QStringList found = QDir(parent).entryList({pattern}, QDir::Dirs | QDir::NoDotAndDotDot);
    std::ranges::stable_sort(found, std::greater(), versionOf);
    for (QString& name : found)
        name = parent + '/' + name + inner;
    return found;
}

/// Returns the PATH without stand-ins: ccache's compiler wrappers need a writable cache, and
/// Windows' own python.exe only opens the Microsoft Store.
QStringList pathOf(const QProcessEnvironment& environment) {
    static const QRegularExpression standIns(R"(ccache|[\\/]WindowsApps[\\/]?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    QStringList folders = environment.value("PATH").split(QDir::listSeparator());
    folders.removeIf([](const QString& folder) { return folder.contains(standIns); });
    return folders;
}

} // namespace

/// The installers of Python and MSYS2, and Python's install manager, do not add their folders to
/// the PATH by default.
QStringList windowsToolFolders(const QProcessEnvironment& environment) {
    const QString own = environment.value("LOCALAPPDATA");
    const QString drive = environment.value("SystemDrive");
    return pathOf(environment) +
           QStringList{own + "/Programs/Python/Launcher", own + "/Python/bin"} +
           foldersLike(own + "/Python", "pythoncore-3*") +
           foldersLike(own + "/Programs/Python", "Python3*") +
           foldersLike(environment.value("ProgramFiles"), "Python3*") +
           foldersLike(own + "/Microsoft/WindowsApps", "PythonSoftwareFoundation.*") +
           QStringList{drive + "/msys64/ucrt64/bin", drive + "/msys64/mingw64/bin"};
}

/// The javac, python3 and c++ in /usr/bin are stubs, which may open a dialog that offers an
/// install. An app that is opened from the Finder has none of the real tools on its PATH.
QStringList macToolFolders(const QProcessEnvironment& environment, const QString& root) {
    const QString machines = "/Library/Java/JavaVirtualMachines";
    const QString xcode = root + "/Applications/Xcode.app/Contents/Developer";
    QStringList folders =
        pathOf(environment) +
        foldersLike(environment.value("HOME") + machines, "*", "/Contents/Home/bin") +
        foldersLike(root + machines, "*", "/Contents/Home/bin") +
        foldersLike(root + "/Library/Frameworks/Python.framework/Versions", "3*", "/bin");
    folders.removeIf([](const QString& folder) { return QDir::cleanPath(folder) == "/usr/bin"; });
    for (const QString& homebrew : {root + "/opt/homebrew", root + "/usr/local"})
        folders << homebrew + "/opt/openjdk/bin" << homebrew + "/bin";
    // Xcode's usr/bin also has a g++ that is only a stub, so its real compilers come first.
    return folders << root + "/Library/Developer/CommandLineTools/usr/bin"
                   << xcode + "/Toolchains/XcodeDefault.xctoolchain/usr/bin" << xcode + "/usr/bin";
}

QStringList toolFolders() {
    const auto environment = QProcessEnvironment::systemEnvironment();
    return QStringList(QCoreApplication::applicationDirPath() +
                       (isMac ? "/../Resources/java/bin" : "/java/bin")) +
           (isWindows ? windowsToolFolders(environment)
            : isMac   ? macToolFolders(environment)
                      : pathOf(environment));
}

} // namespace warren::platform
