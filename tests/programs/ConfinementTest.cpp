#include "platform/Process.h"
#include "platform/linux/fork/Landlock.h"
#include "support/OldKernel.h"
#include "support/Rabbits.h"

#include <QLocalServer>
#include <QProcess>
#include <QStandardPaths>
#include <QTcpServer>
#include <QUdpSocket>

namespace warren::test {

/// Every test runs under each sandbox. Each also shows that its program succeeds unconfined, or is
/// harmless if the guard fails.
class ConfinementTest : public QObject {
    Q_OBJECT

    static bool isLandlock() {
        QFETCH_GLOBAL(bool, landlock);
        return landlock;
    }

    static const char* either(const char* underBubblewrap, const char* underLandlock) {
        return isLandlock() ? underLandlock : underBubblewrap;
    }

    /// PATH, with links to everything else in place of each folder that has bubblewrap.
    static QString pathWithoutBubblewrap() {
        QStringList folders = qEnvironmentVariable("PATH").split(':');
        for (QString& folder : folders) {
            if (!QFile::exists(folder + "/bwrap"))
                continue;
            const QDir original(std::exchange(folder, scratchPath("links" + folder)));
            QDir().mkpath(folder);
            for (const QString& name : original.entryList(QDir::Files))
                if (name != "bwrap")
                    QFile::link(original.filePath(name), folder + '/' + name);
        }
        return folders.join(':');
    }

    /// Each sandbox has a cache of its own, so that each does its own builds.
    static QStringList environment() {
        static const QString shortPath = pathWithoutBubblewrap();
        QDir().mkpath(scratchPath("temporary"));
        return {"TEST_SECRET=1", "TMPDIR=" + scratchPath("temporary"),
                "XDG_CACHE_HOME=" + scratchPath(either("cache-1", "cache-2")),
                "PATH=" + (isLandlock() ? shortPath : qEnvironmentVariable("PATH"))};
    }

    static QStringList scratchFolders() {
        return QDir(scratchPath("temporary")).entryList({"warren-scratch-*"}, QDir::Dirs);
    }

    static Run play(const QString& file, const QStringList& more = {}) {
        return runWarren(QStringList{"run", "rabbit:5x5:1", "--player", file, "--format", "json"} +
                             more,
                         {}, environment());
    }

    static QString faultIn(const Run& run) {
        return run.status == 0 ? run.json()["fault"].toString() : "Warren failed: " + run.err;
    }

    static QString faultOf(const QByteArray& code, const QStringList& more = {}) {
        return faultIn(play(scratchFile("rabbit.py", pythonRabbit(code)), more));
    }

    static void startGrading(QProcess& warren, const QString& file) {
        warren.setEnvironment(environment() << "HOME=" + QDir::homePath());
        warren.start(WARREN_PROGRAM, {"grade", "rabbit", "--player", file, "--jobs", "1"});
    }

    static QByteArray procFile(const QString& pid, const QString& name) {
        QFile file("/proc/" + pid + '/' + name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QString parentOf(const QString& pid) {
        return QString(procFile(pid, "stat")).section(") ", -1).section(' ', 1, 1);
    }

    /// An argument for sleep that no other process has.
    static QByteArray marker() {
        return "30." + QByteArray::number(QCoreApplication::applicationPid()) + "417";
    }

    /// It leaves a file and an orphan, which tries to leave its session and its group.
    static QString lingeringRabbit() {
        return scratchFile("rabbit.py", pythonRabbit("linger()", R"(
def linger():
    open(os.environ['TMPDIR'] + '/notes', 'w').write('private')
    if os.fork() == 0:
        for leave in os.setsid, os.setpgrp:
            try:
                leave()
            except OSError:
                pass
        if os.fork() == 0:
            os.execv('/bin/sleep', ['sleep', ')" + marker() + R"('])
        os._exit(0)
    time.sleep(30))"));
    }

    static platform::Launch shell(const QString& script) {
        QDir().mkpath(scratchPath("empty"));
        platform::Launch launch{"/bin/sh", {"-c", script}, scratchPath("empty")};
        launch.sandbox = isLandlock() ? &platform::landlock() : &platform::commandSandbox();
        return launch;
    }

    static QString outputOf(const platform::Launch& launch) {
        const auto process = platform::Process::start(launch);
        std::string none;
        std::string printed;
        while (process->exchange(none, none, printed, 100)) {
        }
        process->finish();
        process->exchange(none, none, printed, 0);
        return QString::fromStdString(printed);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("landlock");
        QTest::newRow("bubblewrap") << false;
        QTest::newRow("Landlock") << true;
    }

    void eachLanguageBuildsRunsAndNamesItsLine() {
        for (const auto& [name, source] :
             {std::pair{"Rabbit.java",
                        javaRabbit("java.nio.file.Files.readAllBytes(java.nio.file."
                                   "Path.of(\"/bin/sh\")); game.toString().charAt(-1);")},
              std::pair{"rabbit.py", pythonRabbit("import asyncio, decimal, subprocess; "
                                                  "subprocess.run('true'); 1 / 0")},
              std::pair{"Rabbit.cpp", cppRabbit("std::abort();")}}) {
            const Run run = play(scratchFile(name, source));
            VERIFY_HAS(faultIn(run), QRegularExpression("OutOfBounds|ZeroDivision|Aborted"));
            VERIFY_HAS(faultIn(run), "line 3");
            QVERIFY2(!run.err.contains("unconfined"), qPrintable(run.err));
        }
    }

    void theUsersFilesAreOutOfReach() {
        const QByteArray diary = "'" + scratchFile("diary.txt", "private").toUtf8() + "'";
        const char* const refusal = either("FileNotFoundError", "PermissionError");
        QCOMPARE(faultOf("open(" + diary + ").read()", {"--unconfined"}), "");
        VERIFY_HAS(faultOf("open(" + diary + ").read()"), refusal);
        VERIFY_HAS(faultOf("os.listdir(os.path.dirname(" + diary + "))"), refusal);
        VERIFY_HAS(faultOf("open(" + diary + " + '.new', 'w')"), refusal);
        QVERIFY(!QFile::exists(scratchPath("diary.txt.new")));
        VERIFY_HAS(faultOf("open('beside.txt', 'w')"), either("Read-only", "PermissionError"));
        VERIFY_HAS(faultOf("os.open(__file__, os.O_RDONLY | os.O_TRUNC)"),
                   either("Read-only", "not implemented"));
        VERIFY_HAS(faultOf("os.environ['TEST_SECRET']"), "KeyError");
    }

    void theUsersFilesCannotBeChanged_data() {
        QTest::addColumn<QByteArray>("change");
        for (const char* change :
             {"open(f, 'a')", "os.truncate(f, 0)", "os.open(f, os.O_RDONLY | os.O_TRUNC)",
              "os.open(f, os.O_ACCMODE | os.O_TRUNC)", "os.chmod(f, 0)", "os.utime(f, (0, 0))",
              "os.chown(f, -1, os.getgid())", "os.remove(f)", "os.rename(f, f + '.old')",
              "os.link(f, f + str(time.time()))", "os.mkdir(f + str(time.time()))"})
            QTest::newRow(change) << QByteArray(change);
    }

    void theUsersFilesCannotBeChanged() {
        QFETCH(QByteArray, change);
        QFile::remove(scratchPath("results.json"));
        const QString results = scratchFile("results.json", "{}");
        const auto state = [&] {
            const QFileInfo file(results);
            return std::tuple(file.size(), file.permissions(), file.metadataChangeTime());
        };
        const auto before = state();
        const QByteArray code = "f = '" + results.toUtf8() + "'; " + change;
        VERIFY_HAS(faultOf(code),
                   QRegularExpression(either("FileNotFound", "Permission|not implemented")));
        QVERIFY(state() == before);
        QCOMPARE(faultOf(code, {"--unconfined"}), "");
    }

    void aVisibleFileIsReadOnlyAndHidesItsNeighbours() {
        platform::Launch launch = shell(R"(cat "$0" "$1"; echo changed >> "$0")");
        launch.arguments << scratchFile("shown/a", "shown") << scratchFile("shown/b", "hidden");
        launch.visible << scratchPath("shown/a") << scratchPath("shown/missing");
        const QString output = outputOf(launch);
        QVERIFY2(output.startsWith("shown") && !output.contains("hidden"), qPrintable(output));
        QCOMPARE(textOf(scratchPath("shown/a")), "shown");
    }

    void theCompilerIsConfinedToo() {
        const QString header = scratchFile("elsewhere/answer.h", "int answer;");
        const QString file =
            scratchFile("Rabbit.cpp", "#include <" + header.toUtf8() + ">\n" + cppRabbit(""));
        QCOMPARE(play(file, {"--unconfined"}).status, 0);
        VERIFY_HAS(play(file).err, either("No such file", "Permission denied"));
    }

    void theNetworkIsOutOfReach() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QByteArray calling = "socket.create_connection(('127.0.0.1', " +
                                   QByteArray::number(server.serverPort()) + "), 1)";
        VERIFY_HAS(faultOf(calling), either("ConnectionRefusedError", "PermissionError"));
        QVERIFY(!server.waitForNewConnection(100));
        faultOf(calling, {"--unconfined"});
        QVERIFY(server.waitForNewConnection(1000));

        QUdpSocket listener;
        QVERIFY(listener.bind(QHostAddress::LocalHost));
        const QByteArray sending =
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', " +
            QByteArray::number(listener.localPort()) + "))";
        faultOf(sending);
        QVERIFY(!listener.waitForReadyRead(100));
        faultOf(sending, {"--unconfined"});
        QVERIFY(listener.waitForReadyRead(1000));
    }

    void localSocketsAreOutOfReach() {
        QLocalServer server;
        QVERIFY(server.listen(scratchPath("socket")));
        const QByteArray calling =
            "socket.socket(socket.AF_UNIX).connect('" + scratchPath("socket").toUtf8() + "')";
        VERIFY_HAS(faultOf(calling), either("FileNotFoundError", "PermissionError"));
        QVERIFY(!server.waitForNewConnection(100));
        faultOf(calling, {"--unconfined"});
        QVERIFY(server.waitForNewConnection(1000));
    }

    void otherProcessesAreOutOfReach_data() {
        QTest::addColumn<QByteArray>("act");
        for (const char* act :
             {"os.kill(p, signal.SIGCONT)", "open(f'/proc/{p}/cmdline')", "open(f'/proc/{p}/fd/0')",
              "os.pidfd_open(p)", "resource.prlimit(p, resource.RLIMIT_CORE, (0, 0))",
              "os.sched_setaffinity(p, os.sched_getaffinity(0))",
              "os.setpriority(os.PRIO_PROCESS, p, 19)", "fcntl.fcntl(3, fcntl.F_SETOWN, p)"})
            QTest::newRow(act) << QByteArray(act);
    }

    void otherProcessesAreOutOfReach() {
        QFETCH(QByteArray, act);
        QProcess other;
        other.start("sleep", {"60"});
        QVERIFY(other.waitForStarted());
        const auto end = qScopeGuard([&] {
            other.kill();
            other.waitForFinished();
        });
        const QByteArray code =
            "import fcntl, resource, signal; p = " + QByteArray::number(other.processId()) + "; " +
            act;
        VERIFY_HAS(faultOf(code), QRegularExpression(either("ProcessLookup|FileNotFound",
                                                            "Permission|not implemented")));
        QCOMPARE(faultOf(code, {"--unconfined"}), "");
    }

    void otherProcessesCannotBeTraced() {
        QProcess other;
        other.start("sleep", {"60"});
        QVERIFY(other.waitForStarted());
        const QString fault = faultOf("import ctypes; c = ctypes.CDLL(None, use_errno=True); seize "
                                      "= 0x4206; c.ptrace(seize, " +
                                      QByteArray::number(other.processId()) +
                                      ", 0, 0); raise OSError(ctypes.get_errno(), '')");
        other.kill();
        other.waitForFinished();
        VERIFY_HAS(fault, either("ProcessLookupError", "PermissionError"));
    }

    void scratchSpaceIsPrivateAndRemoved() {
        QCOMPARE(faultOf("f = os.environ['TMPDIR'] + '/a'; open(f, 'w').write('x'); "
                         "assert open(f).read() == 'x'"),
                 "");
        QCOMPARE(scratchFolders(), QStringList());

        const auto first = platform::Process::start(
            shell(R"(echo private > "$TMPDIR/notes" && echo "$TMPDIR/notes" >&4; sleep 30)"));
        std::string none;
        std::string notes;
        QTRY_VERIFY(first->exchange(none, notes, none, 100) && notes.ends_with('\n'));
        platform::Launch second = shell(R"(cat "$0")");
        second.arguments << QString::fromStdString(notes).trimmed();
        VERIFY_HAS(outputOf(second), either("No such file", "Permission denied"));
    }

    void temporaryFilesCanBeMadeAndDeleted() {
        QCOMPARE(faultOf(R"(import tempfile, mmap
        with tempfile.TemporaryFile() as f:
            f.write(b'x'); f.flush(); assert mmap.mmap(f.fileno(), 1)[:] == b'x'
        with tempfile.NamedTemporaryFile() as f:
            assert os.path.exists(f.name)
        with tempfile.TemporaryDirectory() as d:
            os.close(tempfile.mkstemp(dir=d)[0])
        assert os.listdir(tempfile.gettempdir()) == [])"),
                 "");
        const QByteArray java = javaRabbit(R"(
            if (!java.io.File.createTempFile("old", null).delete()) throw new Error();
            java.nio.file.Files.delete(java.nio.file.Files.createTempFile("new", null));
            java.nio.file.Files.delete(java.nio.file.Files.createTempDirectory("new"));)");
        QCOMPARE(faultIn(play(scratchFile("Rabbit.java", java))), "");
        QCOMPARE(scratchFolders(), QStringList());
    }

    void deletingAFileGivesItsSpaceBack() {
        QCOMPARE(outputOf(shell(R"(cd "$TMPDIR"; for n in 1 2 3; do
                                   exec 5> $n; head -c 40M /dev/zero >&5; sleep 0.2
                                   rm $n; sleep 0.2; exec 5>&-; done; echo done)")),
                 "done\n");
    }

    void deepAndLockedFoldersAreRemoved() {
        QCOMPARE(outputOf(shell(R"(cd "$TMPDIR"; umask 477; mkdir locked; echo done > locked/a
                                   echo done; sleep 0.2)")),
                 "done\n");
        QCOMPARE(scratchFolders(), QStringList());
        QVERIFY(!faultOf("os.chdir(os.environ['TMPDIR']); "
                         "[(os.mkdir('f' * 99), os.chdir('f' * 99)) for n in range(200)]; 1 / 0")
                     .isEmpty());
        QCOMPARE(scratchFolders(), QStringList());
    }

    void deletedFilesCountWhoeverHoldsThem() {
        const char* const refusal = either("No space left", "more than 64 MB");
        VERIFY_HAS(outputOf(shell(R"(cd "$TMPDIR"; for n in 1 2; do
                                     exec 5> $n; rm $n; head -c 40M /dev/zero >&5 || exit
                                     (sleep 5 &); exec 5>&-; done; sleep 5)")),
                   refusal);
        VERIFY_HAS(faultOf("[hold() for n in range(3)]; time.sleep(2)\n" + QByteArray(R"(
import ctypes, tempfile
def hold():
    with tempfile.TemporaryFile() as f:
        f.write(bytes(30 << 20))
        ctypes.CDLL(None).mmap(None, ctypes.c_size_t(1), 1, 1, f.fileno(), ctypes.c_long(0)))")),
                   either("No space left", "exit status 153"));
        VERIFY_HAS(outputOf(shell(R"(cd "$TMPDIR"; for n in 1 2; do mkdir -p $n/$n
                                     head -c 40M /dev/zero > $n/$n/a || exit; done; sleep 5)")),
                   refusal);
        QCOMPARE(scratchFolders(), QStringList());
    }

    void theDiskIsCapped() {
        const QByteArray file = "open(os.environ['TMPDIR'] + f'/{n}', 'wb')";
        const QByteArray filling =
            "[" + file + ".write(bytes(1 << 20)) for n in range(100)]; time.sleep(2)";
        VERIFY_HAS(faultOf(filling), either("No space left", "exit status 153"));
        // Files with no name count too, or cannot be had.
        VERIFY_HAS(faultOf("held = [(f := " + file +
                           ", os.remove(f.name), f.write(bytes(1 << 20))) for n in range(100)]; "
                           "time.sleep(2)"),
                   either("No space left", "exit status 153"));
        VERIFY_HAS(faultOf("[os.write(os.open(os.environ['TMPDIR'], os.O_TMPFILE | os.O_RDWR), "
                           "bytes(1 << 20)) for n in range(100)]"),
                   either("No space left", "not implemented"));
        VERIFY_HAS(outputOf(shell(R"(for n in 1 2; do head -c 40M /dev/zero > "$TMPDIR/$n" || exit
                                     done; sleep 5)")),
                   either("No space left", "more than 64 MB"));
        QCOMPARE(scratchFolders(), QStringList());
    }

    void processesAreCappedEvenAsOrphans() {
        VERIFY_HAS(faultOf("[os.posix_spawn('/bin/sleep', ['sleep', '5'], {}) for n in "
                           "range(200)]; time.sleep(2)"),
                   "processes or threads");
        VERIFY_HAS(faultOf("[os.system('sleep 20 &') for n in range(200)]; time.sleep(2)"),
                   "processes or threads");
    }

    void nothingOutlivesWarren() {
        QProcess warren;
        startGrading(warren, lingeringRabbit());
        QTRY_VERIFY_WITH_TIMEOUT(!processesNamed(marker()).isEmpty(), 30'000);
        QCOMPARE(scratchFolders().size(), isLandlock() ? 1 : 0);
        warren.kill();
        QVERIFY(warren.waitForFinished());
        QTRY_COMPARE(processesNamed(marker()), QStringList());
        QTRY_COMPARE(scratchFolders(), QStringList());
    }

    void nothingOutlivesTheSandboxsOwnProcess() {
        const auto process =
            platform::Process::start(shell("(sleep " + marker() + " &); exec sleep 30"));
        const QString self = QString::number(QCoreApplication::applicationPid());
        QTRY_VERIFY(processesNamed(QByteArray("sleep\0", 6) + marker()).size() == 1);
        QString own = processesNamed(QByteArray("sleep\0", 6) + marker())[0];
        for (; parentOf(own) != self; own = parentOf(own))
            QVERIFY(own.toInt() > 1);
        QCOMPARE(QProcess::execute("/bin/sh", {"-c", "kill -KILL " + own}), 0);
        QTRY_COMPARE(processesNamed(marker()), QStringList());
    }

    void aFailureToStartIsNotTheProgramsOwn() {
        platform::Launch launch = shell("true");
        launch.folder = scratchPath("no such folder");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, platform::Process::start(launch));
    }

    void withNoSandboxBothCausesAreNamed() {
        const Run run = runWarrenWithNoSandbox(
            {"run", "rabbit:5x5:1", "--player", scratchFile("rabbit.py", pythonRabbit("pass"))},
            environment());
        QCOMPARE(run.status, 0);
        VERIFY_HAS(run.err, "unconfined");
        VERIFY_HAS(run.err, either("bubblewrap does not work here", "bubblewrap is not installed"));
        VERIFY_HAS(run.err, "does not offer Landlock");
    }
};

WARREN_TEST(ConfinementTest)

} // namespace warren::test

#include "ConfinementTest.moc"
