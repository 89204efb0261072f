#include "games/Catalog.h"
#include "games/rabbit/Hunt.h"
#include "support/Coder.h"
#include "support/Rabbits.h"
#include "ui/rabbit/View.h"

namespace warren::test {
namespace {

constexpr auto countingField = "rabbit:22x22:2";

/// Line for line the same in both languages. It hops north at every third step.
constexpr auto countingPython = R"(from warren import debug
from warren.rabbit import Direction, Player
class Rabbit(Player):
    def __init__(self, game, me): self.count = 0; self.name = "Hazel"; self.me = me
    def decide(self):
        self.count += 1
        way = Direction.NORTH
        self.look(way)
        if self.count % 3 == 0:
            print("third", self.count)
            debug.label("<b>hop"); debug.show("half", self.count // 2); debug.colour(3, 4, "red")
            return way
        if self.count > 1000:
            return Direction.SOUTH
        return None
)";

constexpr auto countingJava = R"(public class Rabbit extends Player {
    int count = 0;
    String name = "Hazel";
    public Rabbit(Game game, Entity self) { }
    public Direction decide() {
        count += 1;
        Direction way = Direction.NORTH;
        look(way);
        if (count % 3 == 0) {
            System.out.println("third " + count);
            Debug.label("<b>hop"); Debug.show("half", count / 2); Debug.colour(3, 4, "red");
            return way; }
        if (count > 1000) {
            return Direction.SOUTH; }
        return null;
    }
}
)";

} // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

    static QString counter() { return scratchFile("counting/rabbit.py", countingPython); }

    static QColor colourOf(const Desk& desk, Cell cell) {
        auto& board = desk.find<BoardView>("board");
        const QImage shown = board.viewport()->grab().toImage();
        return shown.pixelColor(
            board.mapFromScene(BoardScene::centreOf(rabbit::View::onScreen(cell, {22, 22}))));
    }

private Q_SLOTS:
    void eachStepIsShownForwardsAndBack_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("Python") << counter();
        QTest::newRow("Java") << scratchFile("counting-java/Rabbit.java", countingJava);
    }

    void eachStepIsShownForwardsAndBack() {
        QFETCH(QString, path);
        const Coder desk(countingField, path);
        const CodeEditor::Highlights& highlights = desk.editor().highlights();
        desk.press({"Shift+F7"});
        QVERIFY(highlights.ran.isEmpty());
        VERIFY_HAS(desk.stepText(), "Step forward");
        const QColor plain = colourOf(desk, {3, 4});

        desk.game().seek(4);
        desk.press({"F8"});
        QVERIFY(desk.settle());
        QCOMPARE(desk.label("stepTitle"), "Step 3: Hop north");
        QVERIFY(highlights.ran.contains({6, 7, 8, 9, 10, 11, 12}) && !highlights.ran.contains(15));
        QCOMPARE(highlights.last, 12);
        QCOMPARE(highlights.neverRan, QSet<int>{14});
        for (const char* row :
             {"<b>hop\nthird 3\n", "half: 1 (new at this step)", "count: 3 (was 2)\n", "Hazel",
              "way: north\n", "look(north): bush at"})
            VERIFY_HAS(desk.stepText(), row);
        QVERIFY(colourOf(desk, {3, 4}).red() > plain.red() &&
                colourOf(desk, {3, 4}).green() < plain.green());

        desk.press({"F7"});
        QCOMPARE(desk.label("stepTitle"), "Step 2: Stay");
        QCOMPARE(highlights.last, 15);
        QVERIFY(!highlights.ran.contains(10));
        VERIFY_HAS(desk.stepText(), "count: 2 (was 1)");
        QCOMPARE(colourOf(desk, {3, 4}), plain);

        // The same code plays the same record again, and is not built for it.
        desk.press({"Ctrl+R"});
        QVERIFY(!desk.game().isBusy());
    }

    void aLookLightsItsLineOfSight() {
        const Coder desk(countingField, counter());
        desk.game().seek(1);
        const rabbit::Model& start = rabbit::modelOf(desk.timeline().start());
        const Cell from = start.rabbit().cell();
        const Cell bush = from + Cell{start.field().reach(from, rabbit::Direction::NORTH), 0};
        VERIFY_HAS(desk.stepText(), QString("bush at %1, %2").arg(bush.row).arg(bush.column));
        const QColor unlit = colourOf(desk, bush);
        const QList<Cell>& sight = desk.game().view().drawing().sight;
        StepList& list = desk.steps();
        const auto pointAt = [&](QWidget& widget, QPoint point) {
            QTest::mouseMove(desk.window->windowHandle(), widget.mapTo(desk.window.get(), point));
        };
        pointAt(*list.viewport(), list.visualItemRect(list.item(list.count() - 1)).center());
        QCOMPARE(sight.value(0), from);
        QCOMPARE(sight.last(), bush);
        QVERIFY(colourOf(desk, bush) != unlit);
        pointAt(desk.editor(), {100, 20});
        QVERIFY(sight.isEmpty());

        desk.editor().setFocus();
        for (int press = 0; press < 4 && !list.hasFocus(); ++press)
            desk.press({desk.editor().hasFocus() ? "Ctrl+Tab" : "Tab"});
        desk.press({"End"});
        QCOMPARE(sight.value(sight.size() - 1), bush);
    }

    void theBoardIsNumberedAsTheProgramCounts() {
        const Desk desk;
        auto& board = desk.find<BoardView>("board");
        for (const char* id : {"rabbit:9x12:1", "rabbit-matuszek:9x12:1"}) {
            desk.window->open(id);
            desk.choose("actionCode");
            QVERIFY(board.isNumbered());
            const auto numbering = desk.game().view().numbering().value_or(BoardScene::Numbering());
            QCOMPARE(numbering.size, (Size{9, 12}));
            const rabbit::Model& model = rabbit::modelOf(desk.timeline().now());
            const Cell cell = model.rabbit().cell();
            const Cell along =
                rabbit::View::onScreen(cell, model.field().size()) - numbering.corner;
            QCOMPARE((numbering.first + Cell{along.row * numbering.rowStep, along.column}),
                     model.field().shown(cell));
            const QImage numbered = board.grab().toImage();
            board.setNumbered(false);
            QVERIFY(board.grab().toImage() != numbered);
        }
        desk.choose("actionWatch");
        QVERIFY(!board.isNumbered());
    }

    void aClickedLineMarksTheTimelineAndIsJumpedTo() {
        const Coder desk(countingField, counter());
        QList<int> thirds;
        for (int step = 3; step <= desk.timeline().end().outcome().steps; step += 3)
            thirds.append(step);
        QVERIFY(thirds.size() > 2);
        QCOMPARE(desk.marks().output, thirds);
        QCOMPARE(desk.marks().failure, -1);
        QVERIFY(!desk.marks().sightings.isEmpty());
        for (const int step : desk.marks().sightings)
            QVERIFY(rabbit::modelOf(*desk.timeline().at(2 * step - 2)).foxInSight());

        desk.press({"Shift+F7"});
        Coder::clickLine(desk.editor(), 12);
        QCOMPARE(desk.marks().picked, thirds);
        QCOMPARE(desk.label("pick"), QString("Line 12 ran in %1 of the steps.").arg(thirds.size()));
        desk.press({"F9", "F9"});
        QCOMPARE(desk.stepTitle(), "Step 6, before line 12");
        desk.click("earlier");
        desk.press({"Shift+F9"});
        QCOMPARE(desk.stepTitle(), QString("Step %1, before line 12").arg(thirds.last()));
        Coder::clickLine(desk.editor(), 14);
        QCOMPARE(desk.label("pick"), "Line 14 is grey because it never ran in this game.");
        QVERIFY(desk.marks().picked.isEmpty());

        // The lights stay with their lines as the text is edited.
        desk.press({"Ctrl+Home", "Return"});
        QCOMPARE(desk.editor().highlights().next, 13);
        Coder::clickLine(desk.editor(), 13);
        QCOMPARE(desk.marks().picked, thirds);
        desk.choose("actionWatch");
        QCOMPARE(desk.marks(), TimelineMarks());
    }

    void theLogIsSearchedAndLeadsToItsStep() {
        const Coder desk(countingField, counter());
        desk.press({"Ctrl+Shift+F"});
        auto& log = desk.find<LogView>("log");
        QVERIFY(log.text().startsWith("third 3\nthird 6\nthird 9"));
        QTest::keyClicks(desk.window->focusWidget(), "third 9");
        QCOMPARE(desk.label("stepTitle"), "Step 9: Hop north");
        Coder::clickLine(log, 2);
        QCOMPARE(desk.label("position"), "Step 6");
        desk.press({"Up"});
        QCOMPARE(desk.label("position"), "Step 3");
    }

    void aFailureIsMarkedEverywhere() {
        const Coder desk("puzzle:classic",
                         scratchFile("fails/walker.py", "from warren.puzzle import Puzzle\n"
                                                        "class Walker(Puzzle):\n"
                                                        "    def walkthrough(self):\n"
                                                        "        self.move_forward()\n"
                                                        "        none = 0\n"
                                                        "        print(1 / none)\n"));
        QCOMPARE(desk.marks().failure, 1);
        QVERIFY(desk.editor().highlights().hasFailed);
        QCOMPARE(desk.editor().highlights().last, 6);
        VERIFY_HAS(desk.stepText(), "ZeroDivisionError");
        VERIFY_HAS(desk.stepText(), "none: 0");
        const Fault fault = desk.timeline().record().fault.value_or(Fault());
        QVERIFY(!fault.advice.isEmpty());
        VERIFY_HAS(desk.find<ProblemList>("problems").toPlainText(), fault.advice);
        Coder::clickLine(desk.editor(), 4);
        desk.press({"Shift+F9"});
        QVERIFY(!desk.editor().highlights().hasFailed);
        QCOMPARE(desk.editor().highlights().next, 4);
    }

    void nothingIsDimmedWhereTheTraceIsNotWhole() {
        Record record{{countingField}, PlayerId::program("a.py"), {{0}, {0}, {0}}};
        record.code = {{"a.py", {}, {1, 2}}};
        record.traces[0].lines = {{"a.py", 1}};
        QVERIFY(TraceIndex(catalog::replay(record)).neverRan("a.py").isEmpty());
        VERIFY_HAS(rowsOf(record, 2).value(0).text, "The trace ended before this step");
        record.traces[2] = record.traces[0];
        QCOMPARE(TraceIndex(catalog::replay(record)).neverRan("a.py"), QSet<int>{2});
        record.fault = Fault{Fault::Kind::Timeout, "It took too long."};
        QVERIFY(TraceIndex(catalog::replay(record)).neverRan("a.py").isEmpty());
    }

    void theTraceOutlastsARestart() {
        QString before;
        {
            const Coder desk(countingField, counter());
            desk.game().seek(5);
            before = desk.stepText();
            desk.window->close();
        }
        const Coder desk(Desk::Memory::Kept);
        QTRY_COMPARE(desk.stepText(), before);
        QCOMPARE(desk.editor().highlights().last, 12);
    }

    void someoneElsesCodeIsReadOnlyAndLeavesTheOwnCodeAlone() {
        const Coder desk(countingField, counter());
        desk.editor().setFocus();
        desk.press({"Ctrl+End", "#"});
        const QString draft = desk.editor().text();
        const QString theirs = textOf(sourcePath("tests/players/dodger.py"));
        desk.find<GamePage>("gamePage")
            .review({countingField}, Version{7, {}, {{"ann.py", "ann.py", theirs}}}.player());
        QTRY_VERIFY_WITH_TIMEOUT(!desk.game().isBusy(), 60'000);
        auto& sheet = *desk.sheets().frontEditor();
        desk.press({"X"});
        QCOMPARE(sheet.text(), theirs);
        QVERIFY(sheet.highlights().last > 0 && desk.editor().highlights().ran.isEmpty());
        VERIFY_HAS(desk.label("fileName"), "to read only");
        QCOMPARE(desk.editor().text(), draft);
    }
};

WARREN_TEST(DebuggerTest)

} // namespace warren::test

#include "DebuggerTest.moc"
