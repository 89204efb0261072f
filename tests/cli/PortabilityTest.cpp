#include "core/Files.h"
#include "platform/System.h"
#include "platform/ToolFolders.h"
#include "programs/find/Unpacker.h"
#include "programs/languages/Language.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QProcess>
#include <QScopeGuard>
#include <QThread>

#include <future>

namespace warren::test {

/// What goes wrong on one system and not on another.
class PortabilityTest : public QObject {
    Q_OBJECT

    static QStringList pathsIn(const QString& download) {
        const Cancel never;
        QStringList paths;
        for (const ListedEntry& found : Unpacker(download, never).takeFound())
            if (found.offset >= 0)
                paths.append(found.path.join('/'));
        return paths;
    }

private Q_SLOTS:
    void pythonsInstallManagerIsSearchedOnWindows() {
        QProcessEnvironment environment;
        environment.insert("LOCALAPPDATA", scratchPath("Local"));
        scratchFile("Local/Python/pythoncore-3.14-64/python.exe", "");
        const QStringList folders = platform::windowsToolFolders(environment);
        QVERIFY(folders.contains(scratchPath("Local/Python/bin")));
        QVERIFY(folders.contains(scratchPath("Local/Python/pythoncore-3.14-64")));
    }

    void aSaveOutwaitsAProgramThatIsReadingTheFile() {
        const QString path = scratchFile("scanned.py", "old");
        QFile scanner(path);
        QVERIFY(scanner.open(QIODevice::ReadOnly));
        const auto closing = std::async(std::launch::async, [&] {
            QThread::msleep(50);
            scanner.close();
        });
        QCOMPARE(errorOf([&] { writeFile(path, "new"); }), QString());
        QCOMPARE(textOf(path), "new");
    }

    void argumentsAndOutputAreTheSameEverywhere() {
        const QString record = scratchPath("李 and Zoë.warren");
        const Run run =
            runWarren({"run", "rabbit:22x22:1", "--player", "dodger", "--save", record});
        QVERIFY(QFile::exists(record));
        QVERIFY(!run.bytes.contains('\r') && !readFile(record, megabyte).contains('\r'));
        QCOMPARE(runWarren({"show", record}).bytes, run.bytes);
        VERIFY_HAS(runWarren({"show", "李*.warren"}).err, "李*.warren");
    }

    void aZipsNamesAreReadInEachEncoding() {
        QCOMPARE(pathsIn(scratchFile(
                     "李.zip", zipOf({{"Zoë/a.py", "1"}, {"李/a.py", "1"}, {"王/a.py", "1"}}))),
                 (QStringList{"Zoë/a.py", "李/a.py", "王/a.py"}));
        // An ASCII name is not marked as UTF-8, and nor are the names that replace it here. Each
        // system reads UTF-8 all the same, and keeps other names apart.
        const QByteArray zip = zipOf({{"XYZ/a.py", "1"}, {"ZYX/a.py", "1"}, {"YZX/a.py", "1"}})
                                   .replace("XYZ", "Zo\x89")
                                   .replace("ZYX", "Zo\x82")
                                   .replace("YZX", "李");
        QCOMPARE(pathsIn(scratchFile("unmarked.zip", zip)),
                 platform::isWindows ? (QStringList{"Zoë/a.py", "Zoé/a.py", "李/a.py"})
                                     : (QStringList{"Zo%89/a.py", "Zo%82/a.py", "李/a.py"}));
    }

    void aJavaFileInAWindowsCodePageGradesAndIsHandedInAsItIs() {
        const QByteArray source = "// Zo\xEB\r\npublic class Rabbit extends Player {\r\n"
                                  "  public Rabbit(Game g, Entity e) { }\r\n"
                                  "  public Direction decide() { Direction direcci\xF3n = null;\r\n"
                                  "    return direcci\xF3n; }\r\n}\r\n";
        const QString zip = scratchPath("upload.zip");
        const Run run = runWarren(
            {"hand-in", "rabbit", "--player", folderOf({{"Rabbit.java", source}}), "--into", zip});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(unzipped(zip).value("Rabbit.java"), source);
    }

    void aFolderMayBeDeeperThanWindowsUsualLimit() {
        const QString path =
            QString(120, 'a') + '/' + QString(120, u'é') + '/' + QString(60, 'c') + "/r.py";
        QCOMPARE(pathsIn(folderOf({{path, "1"}})), QStringList(path));
    }

    void namesThatWindowsReservesOrConfusesKeepTheirRows() {
        const QByteArray still = pythonRabbit("pass");
        const QString zip = scratchFile("names.zip", zipOf({{"CON/r.py", still},
                                                            {"ann/nul.py", still},
                                                            {"Bo/r.py", still},
                                                            {"bo/r.py", still}}));
        const QString losses = scratchPath("losses");
        const Run run = gradeClass("rabbit", zip, {"--losses", losses});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(column(run.json(), "status"), QStringList(4, "ok"));
        QCOMPARE(QDir(losses).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 4);
    }

    void aHelperThatWindowsCannotHoldIsNoZero() {
        const QString zip =
            scratchFile("helper.zip", zipOf({{"a/r.py", pythonRabbit("pass", "import aux")},
                                             {"a/aux.py", "x = 1"},
                                             {"b/r.py", pythonRabbit("pass")}}));
        const QJsonObject result = gradeClass("rabbit", zip).json();
        QCOMPARE(column(result, "status"),
                 (QStringList{platform::isWindows ? "machine-error" : "ok", "ok"}));
        QCOMPARE(column(result, "mark")[0] == "null", platform::isWindows);
    }

    void aStandInForAToolIsPassedOver() {
        const QByteArray usual = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", usual); });
        const QString real = Toolchain::onPath(Language::Python);
        const QString stub = scratchFile("Microsoft/WindowsApps/" + QFileInfo(real).fileName(), "");
        QFile::setPermissions(stub, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", (QFileInfo(stub).path() + QDir::listSeparator()).toUtf8() + usual);
        QVERIFY(!real.isEmpty());
        QCOMPARE(Toolchain::onPath(Language::Python), real);
    }

    void aFileThatIsHeldOpenIsReplacedOrLeftWhole() {
        QFile held(scratchFile("held.warren", "old"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const Run run =
            runWarren({"run", "rabbit:5x5:1", "--player", "still", "--save", held.fileName()});
        QCOMPARE(run.status, platform::isWindows ? 2 : 0);
        QCOMPARE(run.err.contains("Cannot save"), platform::isWindows);
        QCOMPARE(textOf(held.fileName()) == "old", platform::isWindows);
    }

    void aProgramEndsWhenWarrenIsKilled() {
        const QByteArray name = "Lasting" + QByteArray::number(QCoreApplication::applicationPid());
        const QString file = scratchFile(
            "lasting.py", pythonRabbit("pass", "time.sleep(99)").replace("Rabbit", name));
        QProcess warren;
        warren.start(WARREN_PROGRAM, {"run", "rabbit:5x5:1", "--player", file, "--unconfined"});
        QTRY_VERIFY_WITH_TIMEOUT(!processesNamed(name).isEmpty(), 60'000);
        warren.kill();
        warren.waitForFinished();
        QTRY_VERIFY(processesNamed(name).isEmpty());
    }
};

WARREN_TEST(PortabilityTest)

} // namespace warren::test

#include "PortabilityTest.moc"
