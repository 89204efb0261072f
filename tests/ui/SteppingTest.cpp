#include "games/RecordFile.h"
#include "support/Coder.h"
#include "support/Rabbits.h"

namespace warren::test {
namespace {

/// The rabbit forgets to update bestRoom. The two languages match line for line.
constexpr auto roomiestJava = R"(public class Rabbit extends Player {
    Entity self; int[][] seen = {{0, 0}, {0, 7}};
    public Rabbit(Game game, Entity self) { this.self = self; }
    int roomTo(Direction way) {
        Entity thing = look(way);
        return self.distanceTo(thing); }
    public Direction decide() {
        Direction best = null; int bestRoom = 0;
        for (int t = 0; t < 4; t++) {
            Direction d = Direction.NORTH.rotate(2 * t);
            int room = roomTo(d);
            if (room > bestRoom) {
                best = d; } }
        seen[1][0]++;
        return best; } }
)";

constexpr auto roomiestPython = R"(class Rabbit(Player):

    def __init__(self, game, me): self.me = me; self.seen = [[0, 0], [0, 7]]
    def roomTo(self, way):
        thing = self.look(way)
        return self.me.distance_to(thing)
    def decide(self):
        best = None; bestRoom = 0
        for t in range(4):
            d = Direction.NORTH.rotate(2 * t)
            room = self.roomTo(d)
            if room > bestRoom:
                best = d
        self.seen[1][0] += 1
        return best
)";

} // namespace

/// The debugger, line by line, worked by keys and clicks.
class SteppingTest : public QObject {
    Q_OBJECT

    static constexpr auto field = "rabbit:22x22:2";

    static void addBothLanguages() {
        QTest::addColumn<QString>("path");
        QTest::newRow("Java") << scratchFile("roomiest-java/Rabbit.java", roomiestJava);
        QTest::newRow("Python") << scratchFile("roomiest/rabbit.py", roomiestPython);
    }

    /// Presses each key, and returns the line at which each step ends.
    static QList<int> linesAfter(const Coder& desk, const QStringList& keys) {
        QList<int> lines;
        for (const QString& key : keys) {
            desk.press({key});
            lines.append(desk.editor().highlights().next);
        }
        return lines;
    }

    static void clickRowNamed(const Coder& desk, const QString& start) {
        const auto rows = desk.steps().findItems(start, Qt::MatchStartsWith);
        QVERIFY2(!rows.isEmpty(), qPrintable(desk.stepText()));
        Coder::clickRow(desk.steps(), desk.steps().row(rows.last()));
    }

private Q_SLOTS:
    void aBugInALoopIsSeenOnEachPass_data() { addBothLanguages(); }

    void aBugInALoopIsSeenOnEachPass() {
        QFETCH(const QString, path);
        const Coder desk(field, path);
        Coder::clickMargin(desk.editor(), 12);
        desk.press({"F5"});
        QTRY_COMPARE_WITH_TIMEOUT(desk.stepTitle(), "Step 1, before line 12", 60'000);
        QVERIFY(!desk.game().isRunning());
        const QStringList ways{"north", "east", "south", "west"};
        for (int pass = 0; pass < 4; ++pass) {
            const qsizetype room = desk.game().lineOfSight(0, 2 * pass).size() - 1;
            VERIFY_HAS(
                desk.stepText(),
                QString("bestRoom: 0\nt: %1\nd: %2\nroom: %3").arg(pass).arg(ways[pass]).arg(room));
            QCOMPARE(desk.pointAt(12, "room"), QString("room = %1").arg(room));
            QCOMPARE(desk.timeline().cursor(), 0);
            desk.click("later");
        }
        QCOMPARE(desk.stepTitle(), "Step 2, before line 12");
        QCOMPARE(desk.timeline().cursor(), 2);
        desk.click("earlier");
        QCOMPARE(desk.stepTitle(), "Step 1, before line 12");
        VERIFY_HAS(desk.stepText(), "t: 3\n");

        // A breakpoint moves with its line, and the timeline leaves the lines again.
        desk.editor().setFocus();
        desk.press({"Ctrl+Home", "Return"});
        QCOMPARE(desk.editor().breakpoints(), QSet<int>{13});
        desk.press({"F8"});
        QVERIFY(desk.settle());
        VERIFY_HAS(desk.stepTitle(), "Step 1: Hop");
    }

    void stepsGoOverIntoAndOutBothWays_data() { addBothLanguages(); }

    void stepsGoOverIntoAndOutBothWays() {
        QFETCH(const QString, path);
        const Coder desk(field, path);
        desk.game().seek(3);
        const QList<Cell>& sight = desk.game().view().drawing().sight;
        QCOMPARE(linesAfter(desk, {"F2", "F2", "F2", "F2"}), (QList{8, 9, 10, 11}));
        QVERIFY(sight.isEmpty());
        QCOMPARE(linesAfter(desk, {"F3"}), QList{5});
        QCOMPARE(sight, desk.game().lineOfSight(2, 0));
        VERIFY_HAS(desk.stepText(), QRegularExpression("roomTo: line 5\n.*decide: line 11$"));
        QVERIFY(!desk.stepText().contains("bestRoom"));
        Coder::clickRow(desk.steps(), desk.steps().count() - 1);
        VERIFY_HAS(desk.stepText(), "bestRoom: 0");
        QCOMPARE(desk.editor().highlights().next, 11);

        QCOMPARE(linesAfter(desk, {"F4", "Shift+F3", "Shift+F4", "F2", "Shift+F2"}),
                 (QList{12, 6, 11, 12, 11}));
        QCOMPARE(linesAfter(desk, {"F4", "Shift+F2", "Shift+F2"}), (QList{8, 15, 14}));
        QCOMPARE(desk.stepTitle(), "Step 2, before line 14");
        clickRowNamed(desk, "seen: ");
        clickRowNamed(desk, "[1]: ");
        VERIFY_HAS(desk.stepText(),
                   "seen: [[0, 0], [1, 7]]\n[0]: [0, 0]\n[1]: [1, 7]\n[0]: 1\n[1]: 7\n");
        desk.press({"F2"});
        VERIFY_HAS(desk.stepText(), "[0]: 2 (was 1)\n[1]: 7\n");
    }

    void aLongGameIsRecordedAgainWhereItIsNeeded() {
        const Coder desk(
            field,
            scratchFile(
                "long/Rabbit.java",
                javaRabbit(
                    "long sum = 0;\nfor (int n = 0; n < 500000; n++) {\nsum += n; }\nsum = 0;")));
        const Record record = desk.timeline().record();
        QVERIFY(!record.fault && !record.traces.last().execution);
        desk.press({"F2"});
        QTRY_VERIFY_WITH_TIMEOUT(desk.editor().highlights().next > 0, 60'000);
        QCOMPARE(desk.timeline().cursor(), record.traces.lastKey());
        desk.press({"Shift+F3"});
        QTRY_VERIFY_WITH_TIMEOUT(desk.stepText().contains("because there were too many"), 60'000);
        VERIFY_HAS(desk.stepText(), QRegularExpression(R"(\bn: \d{4}\b)"));

        // Opening a game never runs a program, so such a decision has only its summary.
        recordfile::save(scratchPath("long.warren"), record, record.length());
        const Coder other;
        other.window->open(scratchPath("long.warren"));
        QTRY_VERIFY(other.window->controller() != nullptr);
        other.choose("actionCode");
        other.press({"Shift+F3"});
        VERIFY_HAS(other.stepTitle(), QRegularExpression(R"(^Step \d+: Stay)"));
        other.press({"Shift+F7", "F3"});
        VERIFY_HAS(other.stepTitle(), "Step 1, before line");
    }

    void theCoachOpensALostGameAtItsLine() {
        const Coder desk(
            field,
            scratchFile(
                "coached/rabbit.py",
                pythonRabbit("for way in Direction.ALL:\n            if self.look(way).is_fox():\n "
                             "               return way.rotate(4)")));
        QVERIFY(desk.grade(50));
        desk.click("askCoach");
        desk.click("startCoach");
        VERIFY_HAS(desk.label("coachStatus"), "Cancelled");
        desk.click("startCoach");
        QTRY_VERIFY_WITH_TIMEOUT(!desk.label("coachStatus").contains("is trying"), 120'000);
        if (platform::isWindows && !desk.label("coachStatus").contains("most costly") &&
            desk.label("coachNotes").contains("tried fewer changes"))
            QSKIP("Wine's pipes are so slow that the coach ran out of time.");
        VERIFY_HAS(desk.label("coachStatus"), "most costly");
        QCOMPARE(desk.label("findingPlace"), "rabbit.py, line 5");
        QCOMPARE(Coder::underlinedIn(desk.editor()).value(0), "return way.rotate(4)");

        QTRY_VERIFY(desk.find<QAbstractButton>("otherGame").isVisible());
        desk.click("otherGame");
        QTRY_VERIFY_WITH_TIMEOUT(desk.game().marker() >= 0, 60'000);
        QVERIFY(desk.timeline().end().outcome().won && desk.timeline().record().code.isEmpty());
        const int decision = desk.game().marker();
        desk.click("playedGame");
        QTRY_COMPARE_WITH_TIMEOUT(desk.editor().highlights().next, 5, 60'000);
        QVERIFY(desk.editor().isVisible() && !desk.timeline().end().outcome().won);
        QCOMPARE(desk.timeline().cursor(), decision);
    }

    void cppSaysThatItHasNoLines() {
        const Coder desk(field,
                         scratchFile("unstepped/Rabbit.cpp", cppRabbit("look(Direction::NORTH);")));
        desk.press({"Shift+F7", "F3"});
        QCOMPARE(desk.stepTitle(), "Step 1: Stay");
        VERIFY_HAS(desk.stepText(), "look(north)");
        VERIFY_HAS(desk.stepText(), "only in Java and Python");
    }
};

WARREN_TEST(SteppingTest)

} // namespace warren::test

#include "SteppingTest.moc"
