#include "support/Suite.h"

#include "core/Files.h"
#include "core/InputError.h"
#include "platform/Desktop.h"

#include <QApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace warren::test {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

QString sourcePath(const QString& name) {
    return WARREN_SOURCE "/" + name;
}

QString textOf(const QString& path) {
    return decodeText(readFile(path, 64 * megabyte));
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder(QDir::tempPath() + "/warren tést-XXXXXX");
    return folder.filePath(name);
}

QString scratchFile(const QString& name, const QByteArray& bytes) {
    writeFileAndFolder(scratchPath(name), bytes);
    return scratchPath(name);
}

QList<QStringList> referenceRows(const QString& name) {
    QList<QStringList> rows;
    for (const QString& line :
         textOf(sourcePath("tests/data/" + name)).split('\n', Qt::SkipEmptyParts).mid(1))
        rows.append(line.split(','));
    return rows;
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
        return {};
    } catch (const InputError& error) {
        return error.message();
    }
}

QStringList processesNamed(const QByteArray& word) {
    if (platform::isMac) {
        QProcess search;
        search.start("pgrep", {"-f", QString::fromUtf8(QByteArray(word).replace('\0', ' '))});
        search.waitForFinished();
        return QString(search.readAll()).split('\n', Qt::SkipEmptyParts);
    }
    QStringList ids = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
    ids.removeIf([&](const QString& id) {
        QFile command("/proc/" + id + "/cmdline");
        return !command.open(QIODevice::ReadOnly) || !command.readAll().contains(word);
    });
    return ids;
}

QJsonObject Run::json() const {
    return QJsonDocument::fromJson(bytes).object();
}

Run runWarren(const QStringList& arguments, const QByteArray& input,
              const QStringList& environment) {
    const bool needsGoAhead = platform::isWindows &&
                              QStringList{"run", "grade", "league"}.contains(arguments.value(0)) &&
                              (arguments.contains("--class") || arguments.contains("--player") ||
                               arguments[0] == "league");
    return runWarrenAsIs(needsGoAhead ? QStringList{arguments[0], "--unconfined"} + arguments.mid(1)
                                      : arguments,
                         input, environment);
}

Run runWarrenAsIs(const QStringList& arguments, const QByteArray& input,
                  const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        variables.remove(name);
    for (const QString& setting : environment)
        variables.insert(setting.section('=', 0, 0), setting.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(WARREN_PROGRAM, arguments);
    process.write(input);
    process.closeWriteChannel();
    // This only ends a hang. Under Wine, a million round trips to a C++ player take minutes.
    constexpr int patience = platform::isWindows ? 900'000 : 240'000;
    const bool hasEnded =
        process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    const QByteArray bytes = process.readAllStandardOutput();
    return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(bytes),
            QString::fromUtf8(process.readAllStandardError()), bytes};
}

QJsonObject gradeOf(const QString& game, const QString& player, int games,
                    const QStringList& more) {
    const Run run = runWarren(QStringList{"grade", game, "--player", player, "--games",
                                          QString::number(games), "--format", "json"} +
                              more);
    if (run.status != 0)
        QTest::qFail(qPrintable(run.err), __FILE__, __LINE__);
    return run.json();
}

} // namespace warren::test

int main(int argc, char** argv) try {
    using namespace warren::test;
    // Nothing of the user's own is read or written.
    for (const auto& [name, folder] : {std::pair{"XDG_CONFIG_HOME", ".config"},
                                       {"XDG_DATA_HOME", ".local/share"},
                                       {"XDG_CACHE_HOME", ".cache"},
                                       {"XDG_DOCUMENTS_DIR", "Documents"}})
        if (warren::platform::isWindows || warren::platform::isMac)
            qputenv(name, (scratchPath("home/") + folder).toUtf8());
        else
            qunsetenv(name);
    warren::platform::prepare();
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    QDir().mkpath(scratchPath("home"));
    qputenv("HOME", scratchPath("home").toUtf8());
    qputenv("XDG_RUNTIME_DIR", scratchPath({}).toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("QTEST_FUNCTION_TIMEOUT", "14400000");
    QCoreApplication::setOrganizationName("warren");
    QCoreApplication::setApplicationName("warren");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (!suites().contains(arguments.value(0))) {
        qWarning() << "Give one of" << suites().keys();
        return 2;
    }
    return QTest::qExec(suites()[arguments[0]]().get(), arguments);
} catch (const std::exception& error) {
    qWarning() << error.what();
    return 1;
}
