#include "core/Files.h"
#include "platform/System.h"
#include "support/Classes.h"
#include "support/Rabbits.h"
#include "support/Staffroom.h"
#include "ui/assignment/AssignmentBar.h"
#include "ui/assignment/AssignmentDialog.h"
#include "ui/class/SendDialog.h"
#include "ui/handout/HandoutPage.h"

#include <QSignalSpy>
#include <QTextBrowser>

namespace warren::test {

/// A teacher's whole job, and the student's part in it, through the real windows.
class RoundTest : public QObject {
    Q_OBJECT

    static QByteArray dodger() { return textOf(sourcePath("tests/players/dodger.py")).toUtf8(); }

    static QString setLab() {
        const Desk desk;
        desk.click("teach");
        const Staffroom room(desk);
        QString path = scratchPath("Lab 3.assignment");
        QFile::remove(path);
        desk.onDialog<AssignmentDialog>([&](AssignmentDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("assignmentTitle"), "Lab 3");
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>("brief"), "Outlast the fox.");
            dialog.findChild<QSpinBox*>("gameCount")->setValue(40);
            dialog.findChild<QDoubleSpinBox*>("points")->setValue(10);
            dialog.findChild<QDoubleSpinBox*>("latePenalty")->setValue(10);
            dialog.findChild<QCheckBox*>("hasDue")->click();
            for (const char* language : {"javaAllowed", "cppAllowed"})
                dialog.findChild<QCheckBox*>(language)->click();
            desk.answerFileDialog(path);
            dialog.findChild<QDialogButtonBox*>("buttons")->button(QDialogButtonBox::Ok)->click();
        });
        desk.click("setAssignment");
        return path;
    }

    /// Waits for it.
    static double likelyMark(const Desk& desk) {
        const QRegularExpression mark(R"(: ([\d.]+) of)");
        return QTest::qWaitFor([&] { return desk.label("likelyMark").contains(mark); }, 120'000)
                   ? mark.match(desk.label("likelyMark")).captured(1).toDouble()
                   : -1;
    }

    static void write(const Desk& desk, const QString& code) {
        desk.find<CodeEditor>("editor").replaceText(code);
    }

    static void doTheWork(const QString& assignment, const QString& zip) {
        const Desk desk;
        desk.drop(assignment);
        QCOMPARE(desk.find<GamePage>("gamePage").mode(), GamePage::Mode::Code);
        VERIFY_HAS(desk.find<QTextBrowser>("briefText").toPlainText(),
                   QRegularExpression(
                       R"(Outlast the fox[\s\S]*in Python[\s\S]*at 23:59[\s\S]*loses 10%)"));
        desk.find<QDialog>("BriefDialog").close();
        QVERIFY(desk.find<AssignmentBar>("assignmentBar").isVisible());
        const double starters = likelyMark(desk);
        QVERIFY(starters >= 0 && starters < 5);

        write(desk, pythonRabbit("("));
        desk.click("handIn");
        QTRY_VERIFY_WITH_TIMEOUT(desk.notice().contains("not ready to hand in"), 120'000);

        write(desk, dodger());
        desk.answerFileDialog(zip);
        desk.click("handIn");
        QTRY_VERIFY_WITH_TIMEOUT(desk.notice().contains("Now upload"), 120'000);
        QVERIFY(likelyMark(desk) > 7);
    }

    static void correctTheCode(const Staffroom& room) {
        room.desk.onDialog<QDialog>([](QDialog& dialog) {
            auto& editor = *dialog.findChild<CodeEditor*>("correctedCode");
            editor.replaceText(editor.text().replace("(self)\n", "(self):\n"));
            dialog.findChild<QDoubleSpinBox*>("deduction")->setValue(0.5);
            dialog.accept();
        });
        room.press({"Ctrl+D"});
        room.settle();
    }

    static void openALostGame(const Staffroom& room) {
        auto& losses = room.find<QTreeWidget>("lostGames");
        room.find<QTabWidget>("studentSheets").setCurrentWidget(&losses);
        losses.expandAll();
        QTreeWidgetItemIterator loss(&losses, QTreeWidgetItemIterator::NotHidden);
        while ((*loss)->parent() == nullptr)
            ++loss;
        QTest::mouseClick(losses.viewport(), Qt::LeftButton, {},
                          losses.visualItemRect(*loss).center());
    }

private Q_SLOTS:
    void init() {
        QDir(platform::userFolder(QStandardPaths::DocumentsLocation) + "/Warren")
            .removeRecursively();
    }

    void fromSettingTheWorkToTheGradebook_data() {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QStringList>("prefixes");
        QTest::addColumn<QString>("annsCells");
        QTest::addColumn<QString>("zoesFeedback");
        QTest::newRow("Canvas") << "canvas"
                                << QStringList{"leeann_31_201_", "nunezzoe_32_202_",
                                               "lial_LATE_33_203_"}
                                << "alee,A,9.50"
                                << "nunezzoe_32_202_";
        QTest::newRow("Moodle") << "moodle"
                                << QStringList{"Ann Lee_4711_assignsubmission_file/",
                                               "Zoë Núñez_4712_assignsubmission_file/",
                                               "Al Li_4713_assignsubmission_file/"}
                                << "\"Team A\",9.50,10.00,"
                                << "Zoë Núñez_4712_assignsubmission";
    }

    void fromSettingTheWorkToTheGradebook() {
        QFETCH(const QString, system);
        QFETCH(const QStringList, prefixes);
        QFETCH(const QString, annsCells);
        QFETCH(const QString, zoesFeedback);
        const QString assignment = setLab();
        const QString handedIn = scratchPath(system + " hand-in.zip");
        doTheWork(assignment, handedIn);
        QVERIFY(!QTest::currentTestFailed());

        const QByteArray slip =
            pythonRabbit("return Direction.ALL[0] # Zoe's own").replace("(self):", "(self)");
        Files files{{prefixes[0] + "Lab 3.zip", readFile(handedIn, megabyte)},
                    {prefixes[1] + "rabbit.py", slip}};
        const QString download = scratchFile(system + "/submissions.zip", zipOf(files));
        QString marking;
        {
            const Desk desk(Desk::Memory::Kept);
            const Staffroom room(desk);
            room.drop(assignment);
            room.drop(download);
            QCOMPARE(room.book().layout->name, system);
            QVERIFY(room.book().seed != Batch::practiceSeed);
            QCOMPARE(room.column(ClassTable::Status).join(' ').section(" built in", 0, 0),
                     "ok compile-error");

            room.press({"Ctrl+M"});
            room.type("9.5");
            room.press({"Alt+Down", "Ctrl+K"});
            room.type("Mind the colon.");
            correctTheCode(room);
            QCOMPARE(room.column(ClassTable::Status).join(' ').section(" built in", 0, 0), "ok ok");

            openALostGame(room);
            QVERIFY(desk.settle());
            QVERIFY(!desk.timeline().record().traces.isEmpty());
            QVERIFY(std::ranges::any_of(
                desk.find<CodePanel>("codePanel").findChildren<CodeEditor*>(),
                [](const CodeEditor* code) {
                    return code->isVisible() && code->text().contains("Zoe's own");
                }));
            QVERIFY(!desk.find<AssignmentBar>("assignmentBar").isVisible());

            files.append({prefixes[2] + "rabbit.py", "# All mine\n" + dodger()});
            room.drop(scratchFile(system + "/submissions.zip", zipOf(files)));
            QCOMPARE(room.find<QTabWidget>("classTabs").tabText(1), "Alike (2 flagged)");
            if (system == "canvas") {
                room.select("lial");
                QCOMPARE(room.cell("lial", ClassTable::Mark), "none");
                QTest::keyClick(&room.find<QSpinBox>("daysLate"), Qt::Key_Up);
                QVERIFY(room.cell("lial", ClassTable::Mark).toDouble() > 7);
            }
            marking = room.window.document()->file().path();
        }

        QVERIFY(QFile::remove(download));
        const Desk desk(Desk::Memory::Kept);
        desk.drop(marking);
        const Staffroom room(desk);
        room.settle();
        QCOMPARE(room.book().students.size(), 3);
        const QString exported = sourcePath("tests/data/gradebooks/" + system + ".csv");
        if (system == "canvas")
            desk.onDialog<QDialog>([](QDialog& columns) { columns.accept(); });
        room.drop(exported);
        QVERIFY(room.column(ClassTable::Status).contains("missing"));

        const QStringList after = textOf(room.save("actionFillGradebook", "marks.csv")).split('\n');
        VERIFY_HAS(after.join('\n'), annsCells);
        QCOMPARE(after.filter(QRegularExpression("Lee|Núñez|Li|Weber")).size(), 3);

        const auto pages = unzipped(room.save("actionFeedbackZip", "feedback.zip"));
        QCOMPARE(pages.size(), 3);
        const QString page = pages.value(pages.keys().filter(zoesFeedback).value(0));
        for (const char* part : {"Mind the colon.", "0.5", "Direction.ALL"})
            VERIFY_HAS(page, part);
        QCOMPARE(page.contains("<svg"), system == "moodle");
    }

    void aGroupIsNamedAndAnAttemptChosenBeforeAnythingIsSent() {
        const Desk desk;
        const Staffroom room(desk);
        room.drop(assignmentFile());
        room.drop(folderOf({{"owls_31_7_r.py", dodger()}, {"owls_32_8_r.py", pythonRabbit("(")}}));
        desk.onDialog<QDialog>([](QDialog& columns) { columns.accept(); });
        room.drop(sourcePath("tests/data/gradebooks/canvas.csv"));
        room.select("Weber, Lena");
        desk.select("group", "owls");
        room.select("owls");
        QCOMPARE(room.cell("owls", ClassTable::Mark), "0.00");
        desk.select("attempt", "1 of 2");
        room.settle();
        const QString mark = room.cell("owls", ClassTable::Mark);
        QVERIFY(mark.toDouble() > 7);
        QStringList shown;
        desk.onDialog<SendDialog>([&](SendDialog& dialog) {
            for (QTreeWidgetItemIterator line(dialog.findChild<QTreeWidget*>()); *line != nullptr;
                 ++line)
                shown << (*line)->text(0) + '=' + (*line)->text(2) + (*line)->text(3).left(17);
            dialog.reject();
        });
        desk.choose("actionFillGradebook");
        QCOMPARE(shown.first(), "Li, Al=This student may ");
        QCOMPARE(shown.filter(mark),
                 (QStringList{"Lee, Ann=" + mark, "Núñez, Zoë=" + mark, "Weber, Lena=" + mark}));
    }

    void anAssignmentComesBackWithItsWorkUntilItIsLeft() {
        const QString assignment = assignmentFile("rabbit", {"--languages", "python"});
        {
            const Desk desk;
            desk.drop(assignment);
            write(desk, dodger());
            desk.choose("actionSave");
        }
        const Desk desk(Desk::Memory::Kept);
        auto& bar = desk.find<AssignmentBar>("assignmentBar");
        desk.choose("actionCode");
        QVERIFY(bar.isVisible());
        QVERIFY(likelyMark(desk) > 7);
        desk.choose("puzzleAction");
        QVERIFY(!bar.isVisible());
        desk.drop(assignment);
        QCOMPARE(textOf(desk.find<GamePage>("gamePage").programPath()), dodger());
        desk.click("leaveAssignment");
        QVERIFY(!bar.isVisible());
    }

    void anAssignmentsOpponentIsMetInPracticeAndInALostGame() {
        const QString fox = scratchFile("rival/idle.py", pythonFox("pass"));
        const QString assignment =
            assignmentFile("rabbit", {"--languages", "python", "--opponent", fox});
        const Desk desk;
        desk.dropAndAllow(assignment);
        desk.setFastest();
        QVERIFY(desk.settle());
        QCOMPARE(desk.timeline().record().opponent, PlayerId::program("idle.py"));

        const Staffroom room(desk);
        room.drop(assignment);
        room.drop(folderOf({{"ann.py", pythonRabbit("return 1 / 0")}}));
        openALostGame(room);
        QVERIFY(desk.settle());
        VERIFY_HAS(desk.timeline().record().player.name(), "ann");
        QCOMPARE(desk.timeline().record().opponent, PlayerId::program("idle.py"));
    }

    void aHandoutIsDoneHandedInAndRunFromItsRow() {
        const QString assignment = assignmentFile("puzzle-handout");
        const QString zip = scratchPath("handout/Ann.zip");
        QDir().mkpath(scratchPath("handout"));
        const Desk desk;
        desk.drop(assignment);
        const double skeletons = likelyMark(desk);
        QVERIFY(skeletons >= 0 && skeletons < 5);
        auto& page = desk.find<HandoutPage>("puzzle-handout");
        for (CodeEditor* editor : page.findChildren<CodeEditor*>())
            if (editor->text().contains("class Puzzle"))
                editor->replaceText(
                    textOf(sourcePath("tests/data/handouts/puzzle/plain/Puzzle.java")));
        desk.answerFileDialog(zip);
        desk.press({"Ctrl+Shift+D"});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(zip), 120'000);
        const double likely = likelyMark(desk);
        QVERIFY(likely >= 10);

        const Staffroom room(desk);
        room.drop(assignment);
        room.drop(folderOf({{"Ann.zip", readFile(zip, megabyte)}, {"Bob/notes.txt", "None."}}));
        QCOMPARE(room.cell("Ann", ClassTable::Mark).toDouble(), likely);
        room.find<QTabWidget>("studentSheets")
            .setCurrentWidget(&room.find<QWidget>("requirementSheet"));
        desk.click("runHandout");
        auto& review = room.find<HandoutPage>();
        QSignalSpy checked(&review, &HandoutPage::checked);
        QVERIFY(checked.wait(120'000));
        QVERIFY(review.isVisible() && review.workspace().sheets().showsOtherProgram());
        VERIFY_HAS(review.window()->windowTitle(), "Ann");
    }
};

WARREN_TEST(RoundTest)

} // namespace warren::test

#include "RoundTest.moc"
