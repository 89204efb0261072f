#include "core/Files.h"
#include "support/Coder.h"
#include "support/Rabbits.h"

#include <QListWidget>

namespace warren::test {

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gradingShowsLossesThatOpenNearTheirEnd() {
        const Coder desk;
        desk.choose("rabbitAction");
        desk.choosePlayer("dodger");
        QVERIFY(desk.grade(10'000));
        VERIFY_HAS(desk.label("headline"), "9,401 of 10,000");
        QCOMPARE(desk.find<Chart>("chart").plot().values.back(), 0.9401);
        QVERIFY(desk.find<HeatMap>("heatMap").isVisible());
        Coder::clickRow(desk.find<QListWidget>("thumbnails"), 0);
        QVERIFY(!desk.timeline().end().outcome().won);
        QCOMPARE(desk.timeline().cursor(), std::max(0, desk.timeline().length() - 8));

        desk.choose("demonAction");
        QVERIFY(desk.grade(200));
        QCOMPARE(desk.find<Chart>("chart").plot().title, "Games won, by cost");
        desk.choose("rabbitAction");
        VERIFY_HAS(desk.label("headline"), "9,401 of 10,000");
        desk.choose("actionGrade");
        desk.choose("actionToEnd");
        desk.click("rescue");
        QTRY_VERIFY(!desk.game().isBusy());
        VERIFY_HAS(desk.label("narration"), "last chance");
    }

    void gradingCanBeCancelledWhileTheWindowPlays() {
        const Desk desk;
        desk.window->open("rabbit:22x22:1");
        desk.find<QSpinBox>("games").setValue(100'000'000);
        desk.choose("actionGrade");
        QTRY_VERIFY(desk.label("headline").contains("Escaped in"));
        desk.click("step");
        QCOMPARE(desk.timeline().cursor(), 1);
        desk.click("start");
        VERIFY_HAS(desk.label("details"), "Cancelled");
    }

    void writingARabbit() {
        const Coder desk;
        desk.window->open("rabbit:22x22:2");
        desk.setFastest();
        desk.choose("actionNewPython");
        QVERIFY(desk.settle() && desk.timeline().length() > 0);
        QVERIFY(desk.grade(200));
        auto& editor = desk.find<CodeEditor>("editor");
        const QString path = desk.find<CodePanel>("codePanel").path();

        editor.replaceText(pythonRabbit("return ("));
        desk.press({"F5"});
        QVERIFY(desk.settle());
        VERIFY_HAS(desk.find<ProblemList>("problems").toPlainText(), "Line 3");

        editor.replaceText(pythonRabbit("print('turn', 6 // (3 - self.getStepCount()))"));
        desk.press({"F5"});
        QVERIFY(desk.settle());
        QCOMPARE(textOf(path), editor.text());
        QCOMPARE(desk.game().board().id, "rabbit:22x22:2");
        VERIFY_HAS(desk.stepText(), "line 3: ZeroDivisionError");
        desk.choose("actionWatch");
        for (const int position : {3, 4}) {
            desk.game().seek(position);
            QCOMPARE(desk.find<QSlider>("timeline").value(), 2);
            QCOMPARE(desk.find<QPlainTextEdit>("printed").toPlainText(), "turn 3");
        }

        const QString dodger = textOf(sourcePath("tests/players/dodger.py"));
        writeFile(path, dodger.toUtf8());
        QTRY_COMPARE(editor.text(), dodger);
        QVERIFY(desk.grade(200));
        VERIFY_HAS(desk.label("details"), "Compared with Version 1");
        VERIFY_HAS(desk.label("details"), "really better");
    }

    void theEditorIndentsAndFinds() {
        const Desk desk;
        desk.window->open(scratchFile("typed/rabbit.py", ""));
        QVERIFY(desk.settle());
        auto& editor = desk.find<CodeEditor>("editor");
        QTest::keyClicks(&editor, "if wasd:");
        desk.press({"Return", "X", "Return", "Shift+Backtab", "Y", "Ctrl+F", "X"});
        QCOMPARE(editor.text(), "if wasd:\n    x\ny");
        QCOMPARE(editor.textCursor().selectedText(), "x");
        desk.press({"Esc", "Ctrl+Tab"});
        QVERIFY(!editor.hasFocus());

        QTest::keyClick(&editor, Qt::Key_Space);
        writeFile(scratchPath("typed/rabbit.py"), "outside");
        QTRY_VERIFY(desk.notice().contains("changed outside"));
        VERIFY_HAS(editor.text(), "wasd");
        desk.click("offer");
        QCOMPARE(editor.text(), "outside");
    }

    void stopEndsAProgramThatHangs() {
        const Desk desk;
        // Hanging as it loads, it has five seconds before its own limit would end it.
        const QByteArray name = "Hangs" + QByteArray::number(QCoreApplication::applicationPid());
        desk.window->open(scratchFile(
            "rabbit.py", pythonRabbit("pass", "time.sleep(99)").replace("Rabbit", name)));
        QTRY_VERIFY_WITH_TIMEOUT(!processesNamed(name).isEmpty(), 30'000);
        QVERIFY(desk.game().isBusy());
        desk.click("run");
        QVERIFY(!desk.game().isBusy());
        QCOMPARE(desk.label("narration"), "Stopped.");
        QVERIFY(QTest::qWaitFor([&] { return processesNamed(name).isEmpty(); }, 2500));
    }

    void aRabbitForTheOtherRulesIsOfferedThem() {
        const Desk desk;
        desk.drop(sourcePath("tests/players/MatuszekDodger.java"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.notice().contains("Matuszek's rules"), 60'000);
        desk.click("offer");
        QCOMPARE(desk.game().game().info().name, "rabbit-matuszek");
    }

    void editingALevel() {
        const Desk desk;
        desk.choose("puzzleAction");
        desk.choose("actionEditBoard");
        QTRY_COMPARE(desk.label("verdict"), "It can be won. The fewest moves are 4.");
        desk.clickScene(BoardScene::centreOf({1, 1}), "canvas");
        QTRY_COMPARE(desk.label("verdict"), "It can be won. The fewest moves are 2.");
        desk.press({"Ctrl+Z"});
        QTRY_COMPARE(desk.label("verdict"), "It can be won. The fewest moves are 4.");
        desk.click("playLevel");
        QCOMPARE(desk.label("summary"), "Moves: 0. The shortest solution has 4.");

        const QString draft = "demon\na: north b\nb: south a\n";
        desk.window->open(scratchFile("draft.maze", draft.toUtf8()));
        VERIFY_HAS(desk.label("verdict"), "no demon");
        QVERIFY(!desk.find<RoundButton>("playLevel").isEnabled());
        desk.answerFileDialog(scratchPath("copy"));
        desk.click("saveLevel");
        QCOMPARE(textOf(scratchPath("copy.maze")), draft);
    }

    void eachGameKeepsItsDraft() {
        QString draft;
        {
            const Desk desk;
            desk.choose("puzzleAction");
            desk.choose("actionEditBoard");
            desk.clickScene(BoardScene::centreOf({1, 1}), "canvas");
            draft = desk.find<CodeEditor>("source").text();
            desk.choose("demonAction");
            desk.choose("actionEditBoard");
        }
        const Desk desk(Desk::Memory::Kept);
        desk.choose("puzzleAction");
        desk.choose("actionLevelEditor");
        QCOMPARE(desk.find<CodeEditor>("source").text(), draft);
    }
};

WARREN_TEST(PanelsTest)

} // namespace warren::test

#include "PanelsTest.moc"
