#include "classroom/markbook/MarkbookStore.h"
#include "support/Classes.h"
#include "support/OldKernel.h"
#include "support/Rabbits.h"

#include <QDir>
#include <QProcess>

namespace warren::test {

/// No command loses a file or a marking, or runs someone else's code without leave.
class SafetyTest : public QObject {
    Q_OBJECT

    static Files twoStudents() {
        return {{"ann_1_1_r.py", pythonRabbit("pass")},
                {"bo_2_2_r.py", pythonRabbit("return None")}};
    }

private Q_SLOTS:
    void noOutputReplacesAnInputOrAFileOfAnotherKind() {
        const QString folder =
            folderOf({{"r.py", pythonRabbit("pass")},
                      {"subs.zip", zipOf(twoStudents())},
                      {"other.zip", zipOf(twoStudents())},
                      {"work.zip", zipOf({{"r.py", pythonRabbit("pass")}})},
                      {"notes.txt", "Mine"},
                      {"pages/ann.html", "<p>Mine"},
                      {"lab.assignment", runWarren({"assign", "rabbit", "--games", "2"}).bytes}}) +
            '/';
        const QStringList run{"run", "rabbit:22x22:7", "--player", folder + "r.py", "--save"};
        const QStringList handIn{"hand-in", "rabbit", "--player", folder + "r.py", "--into"};
        const QStringList grade{"grade", folder + "lab.assignment", "--class", folder + "subs.zip"};
        QList<QStringList> commands{
            run + QStringList(folder + "r.py"),
            run + QStringList(folder + "pages/../notes.txt"),
            handIn + QStringList(folder + "r.py"),
            handIn + QStringList(folder + "subs.zip"),
            {"hand-in", "rabbit", "--player", folder + "work.zip", "--into", folder + "./work.zip"},
            {"autograder", "rabbit", "--archive", folder + "subs.zip", "--into",
             folder + "other.zip"},
            grade + QStringList{"--feedback", folder + "subs.zip"},
            grade + QStringList{"--feedback", folder + "other.zip"},
            grade + QStringList{"--feedback", folder + "pages"},
            grade + QStringList{"--save", folder + "lab.assignment"}};
        if (!platform::isWindows) {
            QVERIFY(QFile::link(folder + "r.py", folder + "link.warren"));
            QVERIFY(QFile::link(folder + "notes.txt", folder + "link.zip"));
            commands << run + QStringList(folder + "link.warren")
                     << handIn + QStringList(folder + "link.zip");
        }
        const auto before = filesWithin(folder);
        for (const QStringList& command : std::as_const(commands)) {
            const Run refused = runWarren(command);
            QVERIFY2(refused.status == 2, qPrintable(command.join(' ')));
            VERIFY_HAS(refused.err, QRegularExpression("would replace|may hold your changes"));
            QCOMPARE(filesWithin(folder), before);
        }
        // Each command may replace its own earlier output.
        for (int round = 0; round < 2; ++round)
            for (const QStringList& command :
                 {run + QStringList(folder + "game.json"),
                  handIn + QStringList(folder + "mine.zip"),
                  grade + QStringList{"--feedback", folder + "feedback.zip"},
                  grade + QStringList{"--feedback", folder + "new"}})
                QCOMPARE(runWarren(command).status, 0);
    }

    void aMarkingHasOneWriter() {
        const QString path = scratchPath("shared.marking");
        QCOMPARE(gradeClass("rabbit", folderOf(twoStudents()), {"--save", path}).status, 0);
        const QString saved = textOf(path);
        MarkbookStore first(path);
        const Run second = runWarren({"grade", path, "--points", "7", "--save", path});
        QCOMPARE(second.status, 2);
        VERIFY_HAS(second.err, "open in another");
        QCOMPARE(textOf(path), saved);

        const Markbook book = MarkbookStore::read(path);
        writeFile(path, saved.toUtf8() + '\n');
        VERIFY_HAS(errorOf([&] { first.save(book, 1); }), "another program has changed it");
    }

    void aSecondMarkingKeepsItsSuffix() {
        const Markbook book{.assignment = {.title = "Twice"}};
        writeFile(MarkbookStore::newPathFor(book), "first");
        VERIFY_HAS(MarkbookStore::newPathFor(book), QRegularExpression(R"(Twice.+\.marking$)"));
    }

    void anInterruptedGradeKeepsItsWorkAndLeavesNothingBehind() {
        NOT_ON_WINDOWS("It interrupts Warren with a signal.");
        const QString path = scratchPath("interrupted.marking");
        const QString temporary = scratchPath("temporary");
        QVERIFY(QDir().mkpath(temporary));
        QProcess warren;
        warren.setEnvironment(QProcess::systemEnvironment() << "TMPDIR=" + temporary);
        warren.start(WARREN_PROGRAM,
                     {"grade", "rabbit", "--games", "100", "--jobs", "1", "--save", path, "--class",
                      folderOf({{"a.py", pythonRabbit("pass")},
                                {"b.py", pythonRabbit("time.sleep(0.03)")}})});
        QTRY_VERIFY_WITH_TIMEOUT(
            QFile::exists(path) && MarkbookStore::read(path).waitingCount() == 1, 60'000);
        warren.terminate();
        QVERIFY(warren.waitForFinished());
        QCOMPARE(warren.exitCode(), 130);
        QCOMPARE(MarkbookStore::read(path).students[0].result->status, Result::Status::Ok);
        QCOMPARE(MarkbookStore::read(path).waitingCount(), 1);
        QCOMPARE(QDir(temporary).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
    }

    void withNoSandboxOtherPeoplesCodeNeedsAGoAhead() {
        const QString ran = scratchPath("ran");
        const QByteArray trace = "open('" + ran.toUtf8() + "', 'w').close()";
        const QString rabbit =
            scratchFile("leave/rabbit.zip", zipOf({{"r.py", pythonRabbit("pass", trace)}}));
        const QString fox = scratchFile("leave/fox.py", pythonFox("pass", trace));
        for (const QStringList& command : QList<QStringList>{
                 {"run", "rabbit:22x22:7", "--player", rabbit},
                 {"grade", "rabbit", "--games", "2", "--player", "still", "--against", rabbit},
                 {"run", "fox:22x22:7", "--player", "given", "--opponent", rabbit},
                 {"hand-in", "rabbit", "--player", rabbit, "--into", scratchPath("leave/out.zip")},
                 {"grade", assignmentFile("rabbit", {"--opponent", fox}), "--player", "still"}}) {
            const Run refused = runWarrenWithNoSandbox(command);
            QCOMPARE(refused.status, 2);
            VERIFY_HAS(refused.err, "add --unconfined");
            QVERIFY(!QFile::exists(ran));
            QCOMPARE(runWarrenWithNoSandbox(command + QStringList("--unconfined")).status, 0);
            QVERIFY(QFile::remove(ran));
        }
    }
};

WARREN_TEST(SafetyTest)

} // namespace warren::test

#include "SafetyTest.moc"
