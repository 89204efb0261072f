#include "core/Settings.h"
#include "support/Classes.h"
#include "support/Rabbits.h"
#include "support/Staffroom.h"
#include "ui/assignment/AssignmentDialog.h"
#include "ui/class/SideBySide.h"
#include "ui/class/StoredClass.h"
#include "ui/common/Store.h"
#include "ui/dialogs/OptionsDialog.h"

namespace warren::test {

class ClassWindowTest : public QObject {
    Q_OBJECT

    static QByteArray dodger() { return textOf(sourcePath("tests/players/dodger.py")).toUtf8(); }
    static QString terms(const Staffroom& room) { return room.find<QLabel>("terms").text(); }

    static void mark(const Staffroom& room, const Files& files) {
        room.drop(assignmentFile());
        room.drop(folderOf(files));
    }

private Q_SLOTS:
    void aDownloadThatIsDroppedAgainGoesOnWithItsMarking() {
        const QString path = scratchFile("submissions.zip", zipOf({{"a_1_1_r.py", dodger()}}));
        QString first;
        {
            const Desk desk;
            const Staffroom room(desk);
            room.drop(assignmentFile());
            room.drop(path);
            QVERIFY(room.book().seed != Batch::practiceSeed);
            desk.onDialog<AssignmentDialog>([](AssignmentDialog& dialog) {
                dialog.findChild<QLineEdit*>("markingSeed")->setText("1");
                dialog.accept();
            });
            room.press({"Ctrl+T"});
            room.settle();
            VERIFY_HAS(room.notice(), "students practise on");
            first = room.window.document()->file().path();
        }
        const Desk desk(Desk::Memory::Kept);
        const Staffroom room(desk);
        desk.drop(path);
        room.settle();
        VERIFY_HAS(terms(room), "22x22, seed 1, 30 games each; out of 10");
        VERIFY_HAS(room.notice(), "no new work");

        // The next assignment's download has the same name.
        room.press({"Ctrl+W"});
        const QString before = textOf(first);
        room.drop(assignmentFile());
        room.drop(scratchFile("submissions.zip", zipOf({{"a_1_9_r.py", pythonRabbit("pass")}})));
        QVERIFY(room.window.document()->file().path() != first);
        QCOMPARE(textOf(first), before);
    }

    void theTermsOfEarlierReleasesStayWithTheirClass() {
        const Desk desk;
        const QString path = folderOf({{"a.py", pythonRabbit("pass")}});
        for (const auto& [key, value] : QVariantMap{
                 {"path", path},
                 {"game", "rabbit-matuszek"},
                 {"batch", QStringList{"9x9", "12", "4711"}},
                 {"points", 7.5},
                 {"scale", 1}}.toStdMap())
            QSettings().setValue("class/" + key, value);
        const QString second =
            folderOf({{"b/one.py", pythonRabbit("pass")}, {"b/two.py", dodger()}, {"c.txt", ""}});
        settings::classTerms(digestOfDownload(second))
            .set({{"game", "rabbit"},
                  {"batch", QStringList{"11x11", "7", "3"}},
                  {"points", 5},
                  {"budget", 99}});
        settings::classChoices(store::digestOf(second.toUtf8())).set({{"b", "two.py"}});
        const Staffroom room(desk);
        room.drop(second);
        VERIFY_HAS(terms(room), "11x11, seed 3, 7 games each; out of 5");
        QCOMPARE(room.book().students[0].result->file, "two.py");
        QCOMPARE(room.book().budget, 99);
        room.drop(path);
        VERIFY_HAS(terms(room), "9x9, seed 4711, 12 games each; out of 7.5");
        QCOMPARE(room.book().assignment.name(), "rabbit-matuszek");
        QCOMPARE(room.book().assignment.scheme.scale, MarkScheme::Scale::SquareRoot);
    }

    void theSmallGamesAreMarkedByEfficiencyAndTheLayoutCanBeOverruled() {
        const Desk desk;
        const Staffroom room(desk);
        // It takes each room's sides in turn, so it finds the demon on any seed, and wastefully.
        const QByteArray hunter = R"(from warren.demon import Player
class Hunter(Player):
    def __init__(self):
        self.turns = {}
    def choose(self):
        room = self.get_room_number()
        self.turns[room] = self.turns.get(room, 0) + 1
        self.beam(["north", "east", "south", "west"][self.turns[room] % 4])
)";
        mark(room, {{"ann_1_7_h.py", hunter}, {"bob_2_text.html", ""}});
        VERIFY_HAS(room.notice(), "written for Demon Hunt");
        QTest::mouseClick(&room.find<QPushButton>("offer"), Qt::LeftButton);
        room.settle();
        QCOMPARE(room.book().assignment.scheme.scale, MarkScheme::Scale::Efficiency);
        QCOMPARE(room.cell("ann", ClassTable::Score), "100.00%");
        const double earned = room.cell("ann", ClassTable::Mark).toDouble();
        QVERIFY(earned > 0.5 && earned < 6);
        QCOMPARE(room.cell("bob", ClassTable::Mark), "none");
        VERIFY_HAS(room.notice(), "not a zero");
        VERIFY_HAS(terms(room), "Canvas");
        desk.choose("foldersLayout");
        room.settle();
        QCOMPARE(room.column(ClassTable::Name)[0], "ann_1_7_h");
        room.press({"Ctrl+Z"});
        QCOMPARE(room.cell("ann", ClassTable::Mark).toDouble(), earned);
    }

    void aClassIsMarkedAgainstTheTeachersOwnFox() {
        const Desk desk;
        const Staffroom room(desk);
        mark(room, {{"ann.py", pythonRabbit("pass")}});
        QVERIFY(room.book().students[0].result->grade().wins < 30);
        desk.onDialog<AssignmentDialog>([&](AssignmentDialog& dialog) {
            desk.answerFileDialog(scratchFile("own fox/idle.py", pythonFox("pass")));
            QTest::keyClick(dialog.findChild<QComboBox*>("opponent"), Qt::Key_End);
            dialog.accept();
        });
        room.press({"Ctrl+T"});
        room.settle();
        VERIFY_HAS(terms(room), "idle.py");
        QCOMPARE(room.book().students[0].result->grade().wins, 30);
        room.press({"Ctrl+B"});
        const auto& both = room.find<SideBySide>();
        QTRY_VERIFY_WITH_TIMEOUT(both.timeline(0) != nullptr, 60'000);
        QCOMPARE(both.timeline(0)->record().opponent, PlayerId::program("idle.py"));
    }

    void anotherOfAStudentsPlayersCanBeGraded() {
        const Desk desk;
        const Staffroom room(desk);
        mark(room, {{"ann/a.py", pythonRabbit("pass")},
                    {"ann/b.py", dodger()},
                    {"bob.py", pythonRabbit("(")}});
        QCOMPARE(room.cell("bob", ClassTable::Status), "compile-error");
        room.find<QTabWidget>("studentSheets").setCurrentIndex(1);
        VERIFY_HAS(room.find<CodeEditor>("studentCode").text(), "pass");
        desk.select("studentFiles", "b.py");
        desk.click("gradeThis");
        room.settle();
        QVERIFY(room.cell("ann", ClassTable::Mark).toDouble() > 6);
        VERIFY_HAS(textOf(room.save("actionSaveCsv", "marks.csv")), "\"ann\",\"\",\"b.py\",\"ok\"");
        room.find<QTableView>("students").sortByColumn(ClassTable::Mark, Qt::AscendingOrder);
        QCOMPARE(room.column(ClassTable::Name)[0], "bob");
        QCOMPARE(room.find<QLabel>("studentName").text(), "ann");
    }

    void aChangeMadeWhileGradingIsKeptAndItsUndoLosesNoRow() {
        const Desk desk;
        const Staffroom room(desk);
        room.drop(assignmentFile());
        room.window.open(folderOf(
            {{"a.py", pythonRabbit("pass", "time.sleep(0.4)")}, {"b.py", pythonRabbit("(")}}));
        QTRY_VERIFY(room.window.document() != nullptr);
        room.press({"Ctrl+K"});
        room.type("Early");
        QVERIFY(room.book().waitingCount() > 0);
        room.settle();
        QCOMPARE(room.book().students[0].judgement.comment, "Early");
        room.press({"Ctrl+Z"});
        QCOMPARE(room.book().students[0].judgement.comment, "");
        QCOMPARE(room.book().waitingCount(), 0);
        QVERIFY(!room.window.isBusy());
    }

    void aMarkingThatCannotBeSavedSaysSoAndLosesNothing() {
        const Desk desk;
        const Staffroom room(desk);
        const QString path = scratchFile("stick/lab.marking",
                                         textOf(sourcePath("tests/data/v1/lab.marking")).toUtf8());
        room.drop(path);
        VERIFY_HAS(errorOf([&] { const MarkbookStore second(path); }), "open in another");
        QVERIFY(QDir(scratchPath("stick")).removeRecursively());
        scratchFile("stick", "no folder any more");
        room.press({"Ctrl+M"});
        room.type("3");
        QTRY_VERIFY(room.notice().contains("Cannot"));
        VERIFY_HAS(room.find<QLabel>("savedIn").text(), "Not yet saved");
        desk.answerQuestion(QMessageBox::Cancel);
        QVERIFY(!desk.window->close());
        const QString elsewhere = room.save("actionSaveMarking", "elsewhere.marking");
        QCOMPARE(MarkbookStore::read(elsewhere).students[0].judgement.mark, 3);

        room.drop(scratchFile("cut.marking", textOf(elsewhere).toUtf8().left(500)));
        VERIFY_HAS(room.notice(), "cut off");
        QCOMPARE(room.window.document()->file().path(), elsewhere);
    }

    void theClassIsShownWithoutItsNames() {
        const Desk desk;
        const Staffroom room(desk);
        const QByteArray shared = "\"\"\"Yui wrote this.\"\"\"\n" + dodger();
        mark(room, {{"Okafor.py", "# By Chidi\n" + pythonRabbit("okafors_way = 1 / 0")},
                    {"Tanaka.py", shared},
                    {"Weber.py", shared}});
        room.press({"Ctrl+K"});
        room.type("Chidi, see me.");
        room.press({"Ctrl+H"});
        QStringList shown = room.column(ClassTable::Name);
        QCOMPARE(shown.mid(0, 3), (QStringList{"Student 1", "Student 2", "Student 3"}));
        for (const int tab : {0, 1}) {
            for (const QString& student : shown.mid(0, 3)) {
                room.find<QTabWidget>("classTabs").setCurrentIndex(0);
                room.select(student);
                room.find<QTabWidget>("classTabs").setCurrentIndex(tab);
                for (const QLabel* label : room.window.findChildren<QLabel*>())
                    shown << (label->isVisible() ? label->text() : QString());
                for (const char* name : {"report", "studentCode", "firstCode", "secondCode"})
                    shown << room.find<QPlainTextEdit>(name).toPlainText();
                shown << room.find<QComboBox>("studentFiles").currentText();
                QVERIFY(!room.find<QPlainTextEdit>("comment").isVisible());
            }
        }
        VERIFY_HAS(shown.join('\n'), "1 / 0");
        const auto leak =
            QRegularExpression("(?i).*(okafor|chidi|tanaka|yui|weber).*").match(shown.join('\n'));
        QCOMPARE(leak.captured(), "");

        room.press({"Ctrl+B"});
        auto& both = room.find<SideBySide>();
        QTRY_VERIFY_WITH_TIMEOUT(both.timeline(1) != nullptr && both.timeline(1)->cursor() > 1,
                                 60'000);
        QCOMPARE(both.timeline(0)->cursor(), both.timeline(1)->cursor());
        VERIFY_HAS(both.timeline(0)->record().player.name(), "Student ");
        const Board first = both.timeline(0)->record().board;
        desk.select("rightPlayer", "still");
        desk.click("nextBoard");
        QTRY_VERIFY_WITH_TIMEOUT(both.timeline(0)->record().board != first, 60'000);
        QCOMPARE(both.timeline(1)->record().board, both.timeline(0)->record().board);
        QCOMPARE(both.timeline(1)->record().player.name(), "still");
    }

    void theOptionsSayWhetherEachLanguageWorks() {
        const Desk desk;
        settings::toolchain("cpp").set(platform::isWindows ? "hostname" : "/bin/false");
        QStringList verdicts;
        desk.onDialog<OptionsDialog>([&](OptionsDialog& dialog) {
            const auto verdict = [&](const QString& name) {
                const QLabel& label = *dialog.findChild<QLabel*>(name + "Verdict");
                return QTest::qWaitFor([&] { return !label.text().startsWith("Trying"); }, 120'000)
                           ? label.text()
                           : QString();
            };
            verdicts << verdict("python") << verdict("cpp");
            QTest::keyClicks(dialog.findChild<QLineEdit*>("python"), "nowhere");
            QTest::keyClick(dialog.findChild<QLineEdit*>("python"), Qt::Key_Tab);
            Q_EMIT dialog.findChild<QLineEdit*>("python")->editingFinished();
            verdicts << verdict("python");
            dialog.reject();
        });
        desk.choose("actionOptions");
        VERIFY_HAS(verdicts.value(0), "It works: Python 3.");
        VERIFY_HAS(verdicts.value(1), QRegularExpression("does not work.*(apt install g|MSYS2)"));
        VERIFY_HAS(verdicts.value(2), "is not a program");
        QCOMPARE(settings::toolchain("python").get(), "");
    }
};

WARREN_TEST(ClassWindowTest)

} // namespace warren::test

#include "ClassWindowTest.moc"
