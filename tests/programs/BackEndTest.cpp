#include "platform/Sandbox.h"
#include "programs/run/ProcessChannel.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QDir>
#include <QProcess>

#include <unistd.h>

namespace warren::test {

/// Tests whichever back end the build has, without a sandbox to do its work for it.
class BackEndTest : public QObject {
    Q_OBJECT

    /// Returns an argument for sleep that no other process has.
    static QByteArray marker() {
        return "40." + QByteArray::number(QCoreApplication::applicationPid()) + "93";
    }

    static QString faultOf(const QString& file) {
        const Run run = runWarren(
            {"run", "rabbit:5x5:1", "--player", file, "--unconfined", "--format", "json"});
        return run.json()["fault"].toString() + run.err;
    }

private Q_SLOTS:
    void timeAndFilesAreLimited_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("fault");
        QTest::newRow("a loop") << QByteArray("while True: pass") << "s of CPU time";
        QTest::newRow("a child's loop")
            << QByteArray("os.system('while :; do :; done')") << "s of CPU time";
        QTest::newRow("a file")
            << QByteArray("import tempfile; tempfile.TemporaryFile().write(bytes(140_000_000))")
            << "File too large";
    }

    void timeAndFilesAreLimited() {
        QFETCH(QByteArray, code);
        QFETCH(QString, fault);
        VERIFY_HAS(faultOf(scratchFile("rabbit.py", pythonRabbit(code))), fault);
    }

    void memoryIsLimited() {
        // Filling a gigabyte can take a busy computer longer than a game's own limit.
        const Cancel never;
        ProcessChannel channel(
            {"/bin/sh",
             {"-c", "python3 -c 'import time; a = bytes([1]) * 1200000000; time.sleep(30)'; :"},
             "/"},
            never);
        channel.resetLimits({60, 60, 200});
        QString fault;
        try {
            channel.runToEnd();
        } catch (const ProcessChannel::Broken& broken) {
            fault = broken.fault.message;
        }
        QCOMPARE(fault, "It used more than 1024 MB of memory.");
    }

    void childrenEndWithTheProgram() {
        const auto process =
            platform::Process::start({"/bin/sh",
                                      {"-c",
                                       "(sleep $0 &); python3 -c \"import os, sys; os.setsid(); "
                                       "os.execvp('sleep', ['sleep', '$0'])\"; :",
                                       marker()},
                                      "/"});
        QTRY_COMPARE(processesNamed("sleep" + QByteArray(1, '\0') + marker()).size(), 2);
        process->finish();
        QTRY_COMPARE(processesNamed(marker()), QStringList());
    }

    void aProgramEndsWhenWarrenIsKilled() {
        QProcess warren;
        warren.start(WARREN_PROGRAM,
                     {"run", "rabbit:5x5:1", "--unconfined", "--player",
                      scratchFile("rabbit.py", pythonRabbit("os.execvp('sleep', ['sleep', '" +
                                                            marker() + "'])"))});
        QTRY_COMPARE_WITH_TIMEOUT(processesNamed(marker()).size(), 1, 60'000);
        warren.kill();
        warren.waitForFinished();
        QTRY_COMPARE(processesNamed(marker()), QStringList());
    }

    void aProgramGetsItsArgumentsAndOnlyItsOwnDescriptors() {
        const int stray = dup2(STDERR_FILENO, 9);
        const QString folder = QFileInfo(scratchFile("a $b; 'c'/d", "")).canonicalPath();
        const Cancel never;
        const QString script =
            "printf '%s|%s|' \"$0\" \"$(pwd -P)\"; (: >&9) 2>/dev/null || printf closed; exit 7";
        ProcessChannel channel({"/bin/sh", {"-c", script, "$(x) \"y\""}, folder}, never);
        channel.resetLimits({10, 10, 60});
        QCOMPARE(channel.runToEnd(), 7);
        close(stray);
        QCOMPARE(channel.takePrinted(), "$(x) \"y\"|" + folder + "|closed");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 platform::Process::start({"/bin/sh", {}, folder + "/missing"}));
    }

    void theSandboxIsTrustedOnlyIfItConfines() {
        QVERIFY2(platform::Sandbox::best() != nullptr, qPrintable(platform::Sandbox::whyNone()));
#ifdef WARREN_POSIX
        const auto refusalWith = [](const QByteArray& script) {
            const QString fake = scratchFile(platform::isMac ? "fake/sandbox-exec" : "fake/bwrap",
                                             "#!/bin/bash\n" + script);
            QFile::setPermissions(fake, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            return gradeClass("rabbit", folderOf({{"a.py", pythonRabbit("pass")}}), {},
                              {"PATH=" + scratchPath("fake:") + qEnvironmentVariable("PATH")})
                .err;
        };
        VERIFY_HAS(refusalWith(R"(until [[ $1 == /bin/*sh ]]; do shift; done; exec "$@")"),
                   "could read a file outside it. To run the code anyway");
        VERIFY_HAS(refusalWith("exit 0"), "could not test");
        if (!platform::isMac)
            VERIFY_HAS(refusalWith(R"(exec /usr/bin/bwrap "$1" --share-net "${@:2}")"),
                       "could open a socket");
#endif
    }
};

WARREN_TEST(BackEndTest)

} // namespace warren::test

#include "BackEndTest.moc"
