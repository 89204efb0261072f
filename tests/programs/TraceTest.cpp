#include "games/RecordFile.h"
#include "support/Programs.h"
#include "support/Rabbits.h"

namespace warren::test {

class TraceTest : public QObject {
    Q_OBJECT

    static constexpr auto hunt = "rabbit:22x22:1";

    /// The fox is three cells east of the rabbit, which has a bush to its north.
    static QString field() {
        return scratchFile("near.field", "rabbit\n.#...\n.R..F\n.....\n.....");
    }

    static QString listed(const QList<Trace::Value>& values) {
        QStringList pairs;
        for (const Trace::Value& value : values)
            pairs << value.name + '=' + value.text;
        return pairs.join("; ");
    }

    static QList<int> numbersOf(const QList<SourceLine>& lines) {
        QList<int> numbers;
        for (const SourceLine& place : lines)
            numbers << place.line;
        return numbers;
    }

private Q_SLOTS:
    void aDecisionHasItsLinesValuesAndLooks_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("R.java") << QByteArray(R"(public class R extends Player { int turns;
            R(Game game, Entity self) { }
            Direction decide() {
                turns++;
                for (int i = 0; i < 8; i++) {
                    Direction way = Direction.NORTH.rotate(i);
                    if (look(way).isFox())
                        return way.rotate(4);
                }
                if (turns < 0)
                    turns = 0;
                return null;
            } })");
        QTest::newRow("r.py") << QByteArray(R"(class R(Player):
            turns = 0
            def decide(self):
                self.turns += 1
                for i in range(8):
                    way = Direction.NORTH.rotate(i)
                    if self.look(way).is_fox():
                        return way.rotate(4)

                if self.turns < 0:
                    self.turns = 0
                return None)");
    }

    void aDecisionHasItsLinesValuesAndLooks() {
        QFETCH(QByteArray, source);
        const QString name = QTest::currentDataTag();
        const Record record = tracedBy(field(), name, source);
        const Trace first = record.traces.value(0);
        QCOMPARE(numbersOf(first.lines), (QList{4, 5, 6, 7, 8}));
        QCOMPARE(first.returned, (SourceLine{name, 8}));
        QCOMPARE(listed(first.locals), "i=2; way=east");
        VERIFY_HAS(listed(first.fields), "turns=1");
        QCOMPARE(first.looks.size(), 3);
        QCOMPARE(first.looks[0], (Trace::Look{0, "look(north)", "bush at 4, 2", {name, 7}}));
        QCOMPARE(first.looks[2], (Trace::Look{2, "look(east)", "fox at 3, 5", {name, 7}}));
        VERIFY_HAS(listed(record.traces.value(2).fields), "turns=2");
        QVERIFY(!record.traces.contains(1));
        QCOMPARE(record.code.value(0).text, QString(source));
        QCOMPARE(record.code[0].runnable, (QList{4, 5, 6, 7, 8, 10, 11, 12}));

        recordfile::save(scratchPath("traced.warren"), record);
        const Record saved = recordfile::open(scratchPath("traced.warren")).record();
        QCOMPARE(saved.traces, record.traces);
        QCOMPARE(saved.code, record.code);
    }

    void tracingNeverChangesAGame_data() {
        QTest::addColumn<QString>("locals");
        QTest::newRow("Tangle.java") << "wide=1099511627776; half=0.5; third=0.33333334; "
                                        "letter='x'; even=true; twice=a lambda";
        QTest::newRow("tangle.py") << "total=";
    }

    void tracingNeverChangesAGame() {
        const ComputerPlayer player = ComputerPlayer::named(
            catalog::game("rabbit"), sourcePath("tests/players/") + QTest::currentDataTag(), true,
            Cancel());
        for (const Board& board : {Board{hunt}, Board{"rabbit:40x40:2"}}) {
            Record traced = player.trace(board);
            QVERIFY(!traced.fault && traced.length() > 4);
            QCOMPARE(traced.traces.size(), (traced.length() + 1) / 2);
            QFETCH(QString, locals);
            VERIFY_HAS(listed(traced.traces[0].locals), locals);
            traced.traces.clear();
            traced.code.clear();
            QCOMPARE(traced, player.play(board));
        }
    }

    void aFailureIsTracedToItsLine_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("Java throws")
            << "Rabbit.java"
            << QByteArray("class R extends Player { R(Game g, Entity e) { }\nDirection decide() {\n"
                          "int n = 0; n = 1 / n;\nreturn null; } }");
        QTest::newRow("Python throws") << "rabbit.py" << pythonRabbit("n = 0; 1 / n");
        QTest::newRow("Python is stopped") << "rabbit.py" << pythonRabbit("n = 0; time.sleep(999)");
    }

    void aFailureIsTracedToItsLine() {
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        const Record record = tracedBy(hunt, name, source);
        QVERIFY(record.fault);
        QCOMPARE(record.traces.value(0).returned.line, 3);
        QCOMPARE(listed(record.traces.value(0).locals), "n=0");
    }

    void anActionIsTracedThroughHelpers() {
        const QByteArray source = "from legs import stride\nclass W(Puzzle):\n    def "
                                  "walkthrough(self):\n        for i in range(2):\n            "
                                  "stride(self, i + 5)\n";
        scratchFile("helped/legs.py", "def stride(me, n):\n    me.move_forward()\n");
        const Record record =
            ComputerPlayer::named(catalog::game("puzzle"), scratchFile("helped/w.py", source), true,
                                  Cancel())
                .trace({"puzzle:5x5:1"});
        QCOMPARE(record.traces.value(1).returned, (SourceLine{"legs.py", 2}));
        QCOMPARE(listed(record.traces.value(1).locals), "me=W(); n=6; i (walkthrough)=1");
        QCOMPARE(record.code.size(), 2);
    }

    void aProgramDrawsWhatItThinks_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("Rabbit.java") << javaRabbit(
            R"(Debug.label("old"); Debug.label("on\nguard"); Debug.show("my way", Direction.EAST);
            Debug.colour(2, 3, "blue"); Debug.color(2, 3, "red");)");
        QTest::newRow("rabbit.py") << pythonRabbit(
            R"(debug.label("old"); debug.label("on\nguard"); debug.show("my way", Direction.EAST); )"
            R"(debug.colour(2, 3, "blue"); debug.color(2, 3, "red"))",
            "from warren import debug");
        QTest::newRow("Rabbit.cpp")
            << "#include \"warren/debug.h\"\n" +
                   cppRabbit(R"(using namespace warren::debug; label("old"); label("on\nguard");
            show("my way", Direction::EAST); colour(2, 3, "blue"); color(2, 3, "red");)");
    }

    void aProgramDrawsWhatItThinks() {
        QFETCH(QByteArray, source);
        const Trace trace = tracedBy(hunt, QTest::currentDataTag(), source).traces.value(2);
        QCOMPARE(trace.label, "on guard");
        QCOMPARE(listed(trace.shown), "my way=east");
        QCOMPARE(trace.tints, (QList<Trace::Tint>{{{2, 3}, "red"}}));
    }

    void anyExecutableCanDraw() {
        NOT_ON_WINDOWS("Its player is a shell script.");
        const QString path = scratchFile("draws", R"(#!/bin/sh
            while read -r request _ <&3; do
                case $request in
                warren) echo "ready 1" ;;
                turn) printf 'label hiding %s\nshow fear 3 of 5\ncolour 2 3 #ff0000\nstay\n' "$WARREN_TRACE" ;;
                esac >&4
            done)");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QStringList command{"run", hunt, "--player", path, "--format", "json"};
        const QJsonValue first = runWarren(command + QStringList{"--trace"}).json()["trace"][0];
        QCOMPARE(first["label"], "hiding 1");
        QCOMPARE(first["values"]["fear"], "3 of 5");
        QCOMPARE(first["cells"][0], (QJsonArray{2, 3, "#ff0000"}));
        QVERIFY(!runWarren(command).json().contains("trace"));
        QCOMPARE(gradeOf("rabbit", path, 5)["steps"], gradeOf("rabbit", "still", 5)["steps"]);
    }

    void aProgramMayAlreadyUseTheNewNames() {
        for (const auto& [name, source] :
             {std::pair{"Rabbit.java",
                        javaRabbit("label(Debug.ON + Watcher.show);", "void label(int n) { }") +
                            "class Debug { static final int ON = 1; } class Watcher { static int "
                            "show; } class Tracer { }"},
              {"rabbit.py", pythonRabbit("self.label = self.show = debug + 1", "debug = 1")},
              {"Rabbit.cpp", "int debug, label, show, colour;\n" + cppRabbit("debug = label;")}}) {
            const Record record = tracedBy(hunt, name, source);
            QVERIFY2(!record.fault && record.length() > 0, name);
        }
    }

    void whatPassesACapIsLeftOutAndSaysSo() {
        const Record wide = tracedBy(
            hunt, "rabbit.py",
            pythonRabbit(
                "text = 'x' * 9999\n        for n in range(1100): self.look(Direction.EAST); "
                "debug.show(f'n{n}', n); debug.colour(n, 0, 'red')",
                "from warren import debug"));
        const Trace first = wide.traces.value(0);
        QCOMPARE(first.looks.size(), Trace::mostLooks);
        QCOMPARE(first.shown.size(), Trace::mostValues);
        QCOMPARE(first.tints.size(), Trace::mostTints);
        QCOMPARE(first.locals.value(0).text.size(), Trace::longestText);
        QCOMPARE(first.cuts.size(), 3);

        const Record endless =
            tracedBy("demon:5x5:1", "h.py",
                     "class H(Player):\n    def choose(self):\n        self.ask('north')\n");
        QCOMPARE(endless.length(), 2500);
        QCOMPARE(endless.traces.size(), Trace::mostDecisions);
        VERIFY_HAS(endless.traces.last().cuts.value(0), "The trace ends here");
    }

    void aGameThatOnlyTracingWouldLoseIsKept() {
        const Record record =
            tracedBy(hunt, "rabbit.py",
                     pythonRabbit("if self.get_step_count() == 2 and sys.gettrace(): os._exit(1)"));
        QVERIFY(!record.fault);
        QCOMPARE(record.moves, playedBy(hunt, "rabbit.py", pythonRabbit("pass")).moves);
        VERIFY_HAS(record.traces.last().cuts.value(0), "with tracing");
    }

    void theCommandLinePrintsATrace() {
        const QString player = scratchFile("cli/r.py", pythonRabbit("way = Direction.WEST"));
        const QStringList command{"run", hunt, "--player", player, "--trace"};
        const QJsonValue first =
            runWarren(command + QStringList{"--format", "json"}).json()["trace"][0];
        QCOMPARE(first["lines"], QJsonArray{3});
        QCOMPARE(first["returned"], 3);
        QCOMPARE(first["values"]["way"], "west");
        const Run run = runWarren(command + QStringList{"--save", scratchPath("cli.warren")});
        VERIFY_HAS(run.out, "  : ran lines 3\n  : ended at line 3\n");
        QCOMPARE(runWarren({"show", scratchPath("cli.warren"), "--trace"}).out, run.out);
    }
};

WARREN_TEST(TraceTest)

} // namespace warren::test

#include "TraceTest.moc"
