#include "programs/languages/Toolchain.h"

#include "core/Settings.h"
#include "core/Text.h"
#include "programs/languages/ProgramError.h"

#include <QDir>
#include <QMutex>
#include <QProcess>
#include <QStandardPaths>

namespace warren {
namespace {

/// `python3` is often a version manager's script, which cannot run confined: ask it what it runs.
QString realPython(const QString& launcher) {
    static QMutex mutex;
    static QHash<QString, QString> known;
    const QMutexLocker lock(&mutex);
    if (!known.contains(launcher)) {
        QProcess python;
        python.start(launcher, {"-I", "-S", "-c", "import sys; print(sys.executable)"});
        python.waitForFinished(10'000);
        const QString real = QString::fromUtf8(python.readAllStandardOutput()).trimmed();
        known[launcher] = QFileInfo(real).isExecutable() ? real : launcher;
    }
    return known[launcher];
}

/// The parts of a tool's installation, never the whole of it: that may be someone's home.
QStringList foldersOf(const QString& tool) {
    QStringList folders{tool};
    const QString bin = QFileInfo(tool).path();
    const QString prefix = QFileInfo(bin).path();
    if (bin.endsWith("/bin") && prefix != QDir::homePath())
        folders = QStringList{bin,
                              prefix + "/lib",
                              prefix + "/lib64",
                              prefix + "/libexec",
                              prefix + "/include",
                              prefix + "/conf"};
    return folders;
}

} // namespace

QString Toolchain::onPath(Language language) {
    // ccache's stand-ins for the compilers want a cache to write to.
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders.removeIf([](const QString& folder) { return folder.contains("ccache"); });
    for (const QString& name : infoOf(language).tools)
        if (QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty())
            return path;
    return {};
}

Toolchain Toolchain::find(Language language) {
    const LanguageInfo& info = infoOf(language);
    const QString chosen = settings::toolchain(info.name).get();
    QString tool = chosen.isEmpty() ? onPath(language) : QStandardPaths::findExecutable(chosen);
    if (tool.isEmpty() && !chosen.isEmpty())
        throw ProgramError(ProgramError::Stage::Toolchain,
                           Text::tr("The %1 tool set in the options, %2, is not a program.")
                               .arg(info.title, chosen));
    if (tool.isEmpty())
        throw ProgramError(ProgramError::Stage::Toolchain,
                           Text::tr("%1 players need %2, which is not installed. Install it with "
                                    "\"sudo apt install %3\", or give its path in the options.")
                               .arg(info.title, info.tools[0], info.package));
    if (language == Language::Python)
        tool = realPython(tool);
    tool = QFileInfo(tool).canonicalFilePath();
    return {tool, foldersOf(tool)};
}

} // namespace warren
