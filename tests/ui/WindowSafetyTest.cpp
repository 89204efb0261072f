#include "core/Files.h"
#include "platform/Sandbox.h"
#include "support/Classes.h"
#include "support/OldKernel.h"
#include "support/Rabbits.h"
#include "support/Staffroom.h"
#include "ui/assignment/AssignmentDialog.h"

#include <QTextBrowser>

namespace warren::test {

/// The windows give no wrong mark, lose no file, and run nobody else's code without leave.
class WindowSafetyTest : public QObject {
    Q_OBJECT

    static QString annsWork(const QByteArray& code, int upload) {
        return folderOf({{QString("leeann_31_%1_r.py").arg(upload), pythonRabbit(code)},
                         {"bo_32_1_r.py", pythonRabbit("pass")}});
    }

    static void markAClass(const Staffroom& room) {
        room.drop(assignmentFile());
        room.drop(annsWork("(", 1));
        room.select("leeann");
    }

private Q_SLOTS:
    void init() {
        QDir(platform::userFolder(QStandardPaths::DocumentsLocation) + "/Warren")
            .removeRecursively();
    }

    void textThatIsNoMarkChangesNothing() {
        const Desk desk;
        const Staffroom room(desk);
        markAClass(room);
        for (const auto& [typed, mark] : {std::pair<QString, std::optional<double>>{"-1", {}},
                                          {"85", {}},
                                          {"7,5", 7.5},
                                          {"85", 7.5},
                                          {"8a", 7.5},
                                          {" 11", 11}}) {
            room.press({"Ctrl+M"});
            room.type(typed);
            QCOMPARE(room.book().students[1].judgement.mark, mark);
            QCOMPARE(room.find<QLabel>("computedMark").text().contains("is not a mark"),
                     typed != "7,5" && typed != " 11");
            room.press({"Ctrl+K"});
        }
    }

    void newWorkWaitsForKeepOrClear() {
        const Desk desk;
        const Staffroom room(desk);
        markAClass(room);
        room.press({"Ctrl+M"});
        room.type("3");
        QVERIFY(!room.find<QPushButton>("keepDecisions").isVisible());
        room.drop(annsWork("pass", 2));
        room.select("leeann");
        const auto mark = [&] { return room.window.document()->report().students[1].mark; };
        QCOMPARE(mark(), std::nullopt);
        room.press({"Ctrl+M"});
        room.type("85");
        QCOMPARE(mark(), std::nullopt);
        QTest::mouseClick(&room.find<QPushButton>("keepDecisions"), Qt::LeftButton);
        QCOMPARE(mark(), 3);
        room.press({"Ctrl+Z"});
        QTest::mouseClick(&room.find<QPushButton>("clearDecisions"), Qt::LeftButton);
        QCOMPARE(mark(), room.window.document()->report().students[1].computedMark);
        QVERIFY(mark().has_value());
    }

    void sendingBackNeverReplacesTheDownload() {
        const Desk desk;
        const Staffroom room(desk);
        const QByteArray zip = zipOf({{"a_1_1_r.py", pythonRabbit("pass")}});
        room.drop(assignmentFile());
        room.drop(scratchFile("submissions.zip", zip));
        // The name has no suffix, so Warren adds it and asks.
        desk.answerQuestion(QMessageBox::Yes);
        room.save("actionFeedbackZip", "submissions");
        VERIFY_HAS(room.notice(), "would replace");
        QCOMPARE(readFile(scratchPath("submissions.zip"), megabyte), zip);
    }

    void aBriefIsShownWholeAndLoadsNothing() {
        const QString picture = scratchPath("private.png");
        QVERIFY(QImage(8, 8, QImage::Format_RGB32).save(picture));
        const QString brief =
            scratchFile("brief.md", "Use an ArrayList<Direction>.<br>\n\n![A plan](<" +
                                        picture.toUtf8() + ">)\n\n<img src=\"" + picture.toUtf8() +
                                        "\">\n\nIt is due on **Friday**.");
        const Desk desk;
        desk.drop(assignmentFile("rabbit", {"--languages", "python", "--brief", brief}));
        const auto& text = desk.find<QTextBrowser>("briefText");
        for (const char* part : {"ArrayList<Direction>.<br>", "due on Friday.", "How it is marked"})
            VERIFY_HAS(text.toPlainText(), part);
        QVERIFY(!text.toHtml().contains("<img"));
    }

    void aNewPlayerGetsTheStartersHelpers() {
        const QString starter =
            folderOf({{"rabbit.py", pythonRabbit("return plans.STAY", "import plans")},
                      {"plans.py", "STAY = None\n"}});
        const Desk desk;
        desk.dropAndAllow(
            assignmentFile("rabbit", {"--languages", "python", "--starter", starter}));
        const QString first = desk.find<GamePage>("gamePage").programPath();
        desk.find<QAction>("actionNewPython").trigger();
        const QString second = desk.find<GamePage>("gamePage").programPath();
        QVERIFY(second != first);
        QCOMPARE(textOf(QFileInfo(second).dir().filePath("plans.py")), "STAY = None\n");
    }

    void aGamePlayedByHandOutlivesAWindowClosedInWatch() {
        Record played;
        {
            const Desk desk;
            desk.window->open("demon:5x5:7");
            desk.choose("actionPlay");
            desk.press({"Up", "Left"});
            QVERIFY(desk.settle());
            played = desk.timeline().record();
            QVERIFY(played.isByHand() && played.length() == 2);
            desk.choose("actionWatch");
            QVERIFY(!desk.timeline().record().isByHand());
            desk.window->close();
        }
        const Desk desk(Desk::Memory::Kept);
        desk.choose("actionPlay");
        QCOMPARE(desk.timeline().record().moves, played.moves);
    }

    void theDialogSetsTheFigureForFullMarks() {
        const AssignmentDialog dialog(Assignment::named("puzzle"), 5, nullptr);
        auto* box = dialog.findChild<QDoubleSpinBox*>("fullMarksAt");
        VERIFY_HAS(box->text(), "explorer");
        QCOMPARE(dialog.assignment().scheme.fullMarksAt, std::nullopt);
        box->selectAll();
        QTest::keyClicks(box, "45");
        QCOMPARE(dialog.assignment().scheme.fullMarksAt, 45);
    }

    void withNoSandboxCodeInAFileWaitsForAGoAhead() {
        if (platform::Sandbox::best() != nullptr) {
            QCOMPARE(rerunTestWithNoSandbox("WindowSafetyTest"), 0);
            return;
        }
        const QString ran = scratchPath("ran");
        const QString starter = scratchFile(
            "starter/r.py", pythonRabbit("pass", "open('" + ran.toUtf8() + "', 'w').close()"));
        const Desk desk;
        desk.drop(scratchFile(
            "work.zip",
            zipOf(
                {{"Puzzle.java",
                  textOf(sourcePath("tests/data/handouts/puzzle/plain/Puzzle.java")).toUtf8()}})));
        VERIFY_HAS(desk.notice(), "work.zip cannot be confined");
        desk.drop(assignmentFile("rabbit", {"--languages", "python", "--starter", starter}));
        VERIFY_HAS(desk.notice(), ".assignment cannot be confined");
        QVERIFY(!QFile::exists(ran));
        QTest::mouseClick(Notice::of(desk.window.get()).findChild<QAbstractButton*>("offer"),
                          Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(ran), 60'000);

        const Staffroom room(desk);
        room.drop(scratchFile("kept.marking",
                              readFile(sourcePath("tests/data/v1/lab.marking"), megabyte)));
        room.find<QAction>("actionSideBySide").trigger();
        VERIFY_HAS(room.notice(), "cannot be confined");
    }
};

WARREN_TEST(WindowSafetyTest)

} // namespace warren::test

#include "WindowSafetyTest.moc"
