#include "programs/languages/Toolchain.h"

#include "core/Settings.h"
#include "core/Text.h"
#include "platform/System.h"
#include "platform/ToolFolders.h"
#include "programs/languages/Language.h"

#include <QDir>
#include <QMutex>
#include <QProcess>
#include <QStandardPaths>

namespace warren {

QString Toolchain::outputOf(const QString& tool, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(tool, arguments);
    if (!process.waitForFinished(30'000)) {
        process.kill();
        process.waitForFinished();
    }
    return QString::fromUtf8(process.readAll()).remove('\r');
}

QStringList Toolchain::partsOf(const QString& prefix) {
    const QDir folder(prefix);
    if (folder.isRoot() || folder == QDir::home())
        return {};
    QStringList parts;
    for (const QString& name : folder.entryList({"bin", "lib", "lib64", "libexec", "include",
                                                 "conf", "jre", "pyvenv.cfg", "*-linux-gnu"}))
        parts.append(folder.filePath(name));
    // A tool deep inside a conda environment still uses the environment's top-level libraries.
    for (QDir above = folder; above.cdUp();)
        if (above.exists("conda-meta"))
            return parts << above.filePath("lib");
    return parts;
}

Toolchain Toolchain::at(const QString& path, const QString& version) {
    const QFileInfo tool(QFileInfo(path).canonicalFilePath());
    return {tool.filePath(),
            QStringList(tool.filePath()) + (tool.dir().dirName() == "bin"
                                                ? partsOf(QFileInfo(tool.path()).path())
                                                : QStringList()),
            version};
}

QString Toolchain::onPath(Language language) {
    const QStringList folders = platform::toolFolders();
    for (const QString& name : supportFor(language).facts().tools)
        if (QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty())
            return path;
    return {};
}

QString Toolchain::remedy(Language language) {
    const LanguageSupport::Facts& facts = supportFor(language).facts();
    return platform::isWindows || platform::isMac
               ? Text::tr("Install %1, or give its path in the options.").arg(facts.download)
               : Text::tr(
                     "Install it with \"sudo apt install %1\", or give its path in the options.")
                     .arg(facts.package);
}

Toolchain Toolchain::find(Language language) {
    const LanguageSupport::Facts& facts = supportFor(language).facts();
    const QString chosen = settings::toolchain(facts.name).get();
    const QString tool =
        chosen.isEmpty() ? onPath(language) : QStandardPaths::findExecutable(chosen);
    if (tool.isEmpty())
        throw ProgramError(ProgramError::Stage::Toolchain,
                           chosen.isEmpty()
                               ? Text::tr("%1 players need %2, which is not installed. %3")
                                     .arg(facts.title, facts.tools[0], remedy(language))
                               : Text::tr("The %1 tool set in the options, %2, is not a program.")
                                     .arg(facts.title, chosen));
    static QMutex mutex;
    static QHash<QString, Toolchain> known;
    const QMutexLocker lock(&mutex);
    if (!known.contains(tool) || !QFileInfo::exists(known[tool].tool))
        known.insert(tool, supportFor(language).resolveToolchain(tool));
    return known[tool];
}

} // namespace warren
