#include "classroom/markbook/MarkbookStore.h"
#include "support/Classes.h"
#include "support/Rabbits.h"
#include "support/Staffroom.h"
#include "ui/assignment/AssignmentDialog.h"
#include "ui/assignment/RemarkDialog.h"

#include <QDir>
#include <QTextBrowser>

namespace warren::test {

class RubricWindowTest : public QObject {
    Q_OBJECT

    static QString labWithRubric(const QString& subject = "rabbit") {
        return assignmentFile(
            subject, {"--rubric", scratchFile("items.txt", "+4 Clear *names*\n-1 No comments"),
                      "--rubric-points", "4", "--languages", "python"});
    }

    /// Answers the next RemarkDialog by keyboard. An empty text takes the first earlier remark.
    static void answer(const Desk& desk, const QString& text, const QString& points = {}) {
        desk.onDialog<RemarkDialog>([=](RemarkDialog& dialog) {
            auto* box = dialog.findChild<QComboBox*>();
            box->lineEdit()->selectAll();
            text.isEmpty() ? QTest::keyClick(box, Qt::Key_Down) : QTest::keyClicks(box, text);
            if (auto* spin = dialog.findChild<QDoubleSpinBox*>(); !points.isEmpty()) {
                spin->selectAll();
                QTest::keyClicks(spin, points);
            }
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }

private Q_SLOTS:
    void aClassIsMarkedByKeyboardAlone() {
        const Desk desk;
        const Staffroom room(desk);
        room.drop(labWithRubric());
        room.drop(folderOf({{"ann/r.py", "def (\n" + pythonRabbit("pass")},
                            {"ann/testruns.txt", "Run 1\nRun 2\nRun 3\n"},
                            {"ann/runs.pdf", "%PDF"},
                            {"bo/r.py", "def ((\n" + pythonRabbit("pass")}}));
        const auto marks = [&] { return room.column(ClassTable::Mark).mid(0, 2).join(' '); };
        VERIFY_HAS(room.notice(), "until you finish their rubric");
        room.find<QTabWidget>("classTabs").setCurrentIndex(1);
        room.press({"Ctrl+Return"});
        QCOMPARE(marks(), "none none");

        room.press({"Ctrl+G", "Ctrl+G"});
        QCOMPARE(room.find<CodeEditor>("studentCode").text(), "Run 1\nRun 2\nRun 3\n");
        VERIFY_HAS(room.find<QLabel>("otherFiles").text(), "cannot show");
        answer(desk, "Show a lost game too");
        room.press({"Down", "Shift+Down", "Shift+Down", "Ctrl+Shift+K", "1", "2", "Ctrl+Return"});
        QCOMPARE(marks(), "3.00 none");
        QCOMPARE(room.window.minimumSizeHint().expandedTo({1024, 600}), QSize(1024, 600));
        QVERIFY(room.book().students[0].judgement.review.comments ==
                (QList<LineComment>{{"testruns.txt", 2, 3, "Show a lost game too"}}));

        answer(desk, {});
        room.press({"Ctrl+Shift+K"});
        QCOMPARE(room.book().students[1].judgement.review.comments.value(0).text,
                 "Show a lost game too");
        answer(desk, "Slip", "-0.5");
        room.press({"Ctrl+Shift+R", "Ctrl+K"});
        room.type("Only 1 slip");
        answer(desk, "One bracket", "5");
        room.press({"Esc", "1", "3", "Ctrl+U", "Ctrl+Return"});
        QCOMPARE(marks(), "3.00 8.50");

        answer(desk, "Clear names", "3");
        room.press({"Ctrl+R", "Home", "Return"});
        VERIFY_HAS(room.notice(), "That change was not made.");
        answer(desk, "No comments", "-1.25");
        room.press({"Down", "Return"});
        QCOMPARE(marks(), "2.75 8.50");
        room.press({"Ctrl+Z", "Ctrl+Z"});
        QCOMPARE(marks(), "3.00 none");
        room.press({"Ctrl+Shift+Z"});
        QTRY_VERIFY(room.window.document()->file().isSaved());
        QCOMPARE(
            Report::of(MarkbookStore::read(room.window.document()->file().path())).students[1].mark,
            8.5);
    }

    void aRequirementIsOverturnedOnlyWithAReason() {
        const Desk desk;
        const Staffroom room(desk);
        Files files;
        for (const QFileInfo& file :
             QDir(sourcePath("tests/data/handouts/demon/plain")).entryInfoList(QDir::Files))
            for (const QString student : {"ann/", "bo/"})
                files.append({student + file.fileName(), textOf(file.filePath()).toUtf8()});
        room.drop(assignmentFile("demon-handout"));
        room.drop(folderOf(files));
        auto& list = room.find<RequirementList>();
        room.find<QTabWidget>("studentSheets").setCurrentWidget(list.parentWidget());
        list.setFocus();
        desk.onDialog<RemarkDialog>(
            [](RemarkDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        room.press({"Home", "Space"});
        QCoreApplication::processEvents();
        QCOMPARE(list.topLevelItem(0)->checkState(0), Qt::Checked);
        answer(desk, "It is copied from the notes");
        room.press({"Ctrl+U"});
        QCOMPARE(room.cell("ann", ClassTable::Score), "7 of 8");
        VERIFY_HAS(room.find<QPlainTextEdit>("report").toPlainText(),
                   "It is copied from the notes");
        room.press({"Space"});
        QTRY_COMPARE(room.cell("ann", ClassTable::Score), "8 of 8");
    }

    void theRubricIsSetInTheDialogAndShownInTheBrief() {
        const Desk desk;
        AssignmentDialog dialog(Assignment::open(labWithRubric()), 1, desk.window.get());
        dialog.show();
        answer(desk, "Dead code", "-2");
        QTest::mouseClick(dialog.findChild<QPushButton*>("addRubricItem"), Qt::LeftButton);
        dialog.assignment().save(scratchPath("three.assignment"));
        dialog.close();
        desk.drop(scratchPath("three.assignment"));
        QTRY_VERIFY(desk.window->findChild<QTextBrowser*>("briefText") != nullptr);
        const QString brief = desk.find<QTextBrowser>("briefText").toPlainText();
        VERIFY_HAS(brief, "6 of the points are automatic");
        VERIFY_HAS(brief, "+4 Clear *names*");
        VERIFY_HAS(brief, "2 Dead code");
    }

    void aRingIsShownAsOneGroupWithItsEvidence() {
        const Desk desk;
        const Staffroom room(desk);
        Files files;
        const QByteArray code = textOf(sourcePath("tests/players/tangle.py")).toUtf8() +
                                "\n# Allways keep well away from the fox\n";
        for (const char* name : {"a", "b", "c", "d"})
            files.append({name + QString(".py"), code + "# " + name});
        room.drop(assignmentFile());
        room.drop(folderOf(files));
        const auto& pairs = room.find<QTreeWidget>("pairs");
        QCOMPARE(pairs.topLevelItemCount(), 1);
        QCOMPARE(pairs.topLevelItem(0)->text(0), "A group of 4");
        QCOMPARE(pairs.topLevelItem(0)->childCount(), 3);
        const auto quotes = [&] {
            return room.find<QListWidget>("clues").findItems("Allways", Qt::MatchContains).size();
        };
        QCOMPARE(quotes(), 1);
        room.press({"Ctrl+H"});
        QCOMPARE(quotes(), 0);
    }
};

WARREN_TEST(RubricWindowTest)

} // namespace warren::test

#include "RubricWindowTest.moc"
