#include "support/Rabbits.h"

#include <QProcess>
#include <QTcpServer>

namespace warren::test {

/// Each test also shows that its program succeeds unconfined, or is harmless if the guard fails.
class ConfinementTest : public QObject {
    Q_OBJECT

    static QString faultOf(const QByteArray& code, const QStringList& more = {}) {
        const Run run = runWarren(QStringList{"run", "rabbit:5x5:1", "--player",
                                              scratchFile("rabbit.py", pythonRabbit(code)),
                                              "--format", "json"} +
                                      more,
                                  {}, {"TEST_SECRET=1"});
        return run.status == 0 ? run.json()["fault"].toString() : run.err;
    }

    static int processesNamed(const QByteArray& word) {
        int count = 0;
        for (const QString& pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
            QFile command("/proc/" + pid + "/cmdline");
            count += command.open(QIODevice::ReadOnly) && command.readAll().contains(word) ? 1 : 0;
        }
        return count;
    }

private Q_SLOTS:
    void theUsersFilesAreOutOfReach() {
        const QByteArray reading =
            "open('" + scratchFile("diary.txt", "private").toUtf8() + "').read()";
        QCOMPARE(faultOf(reading, {"--unconfined"}), "");
        VERIFY_HAS(faultOf(reading), "FileNotFoundError");
        VERIFY_HAS(faultOf("open('" + scratchPath("new.txt").toUtf8() + "', 'w')"), "Error");
        QVERIFY(!QFile::exists(scratchPath("new.txt")));
        VERIFY_HAS(faultOf("open('beside.txt', 'w')"), "Read-only");
        VERIFY_HAS(faultOf("os.environ['TEST_SECRET']"), "KeyError");
    }

    void theCompilerIsConfinedToo() {
        const QString header = scratchFile("elsewhere/answer.h", "int answer;");
        const QStringList command{
            "run", "rabbit:5x5:1", "--player",
            scratchFile("Rabbit.cpp", "#include <" + header.toUtf8() + ">\n" + cppRabbit(""))};
        QCOMPARE(runWarren(command + QStringList("--unconfined")).status, 0);
        VERIFY_HAS(runWarren(command).err, "does not compile");
    }

    void theNetworkIsOutOfReach() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QByteArray calling = "socket.create_connection(('127.0.0.1', " +
                                   QByteArray::number(server.serverPort()) + "), 1)";
        VERIFY_HAS(faultOf(calling), "ConnectionRefusedError");
        QVERIFY(!server.waitForNewConnection(100));
        faultOf(calling, {"--unconfined"});
        QVERIFY(server.waitForNewConnection(1000));
    }

    void diskAndProcessesAreCapped() {
        VERIFY_HAS(faultOf("[open(f'/tmp/{n}', 'wb').write(bytes(1 << 20)) for n in range(100)]"),
                   "No space left");
        VERIFY_HAS(faultOf("[os.posix_spawn('/bin/sleep', ['sleep', '5'], {}) for n in "
                           "range(200)]; time.sleep(2)"),
                   "processes or threads");
    }

    void noProcessOutlivesWarren() {
        const QByteArray marker =
            "30." + QByteArray::number(QCoreApplication::applicationPid()) + "417";
        const QString file =
            scratchFile("rabbit.py",
                        pythonRabbit("os.system('setsid sleep " + marker + " &'); time.sleep(30)"));
        QProcess warren;
        warren.start(WARREN_PROGRAM, {"grade", "rabbit", "--player", file});
        QTRY_VERIFY_WITH_TIMEOUT(processesNamed(marker) > 0, 30'000);
        warren.kill();
        QVERIFY(warren.waitForFinished());
        QTRY_COMPARE(processesNamed(marker), 0);
    }
};

WARREN_TEST(ConfinementTest)

} // namespace warren::test

#include "ConfinementTest.moc"
