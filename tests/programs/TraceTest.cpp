#include "core/Snapshot.h"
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

    /// Returns each event of the first decision as its line and the value of one variable.
    static QString history(const Record& record, const QString& name) {
        const Execution execution = record.traces.value(0).execution.value_or(Execution());
        QStringList events;
        for (int event = 0; event < execution.size(); ++event) {
            const auto variable =
                Snapshot(execution, event).find(name, execution.events[event].call);
            events << QString::number(execution.events[event].line) +
                          (variable ? '=' + variable->text : QString());
        }
        return events.join(' ');
    }

private Q_SLOTS:
    void everyLineHasTheValuesBeforeIt_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("expected");
        const auto java = [](const char* title, const char* body, const char* expected,
                             const char* members = "") {
            QTest::newRow(title) << "Rabbit.java" << javaRabbit(body, members) << expected;
        };
        const auto python = [](const char* title, const char* body, const char* expected) {
            QTest::newRow(title) << "rabbit.py" << pythonRabbit(body) << expected;
        };
        java("a loop on one line", "int x = 0; while (x < 3) x++;\nx = 9;", "3 3=1 3=2 3=3 4=3");
        java("a list",
             "java.util.List<String> x = new "
             "java.util.ArrayList<>();\nx.add(\"a\\tb\");\nx.clear();",
             "3 4=[] 5=[\"a b\"]");
        java("a builder", "StringBuilder x = new StringBuilder(\"@1\");\nx.append(2);\nx = null;",
             "3 4=@1 5=@12");
        java("an array inside itself", "Object[] x = {1};\nx[0] = x;\nx = null;",
             "3 4=[1] 5=[[[[…]]]]");
        java("an exception", "int x = 0;\ntry { fail(1); }\ncatch (Error e) { x = 5; }\nx++;",
             "=1 5=0 6=5", "void fail(int x) { throw new Error(); }");
        python("a dictionary", "x = {}\n        x['a'] = (1,)\n        x = 0",
               "3 4={} 5={'a': (1,)}");
        python("a set", "x = set()\n        x.add(True)\n        x = 0", "3 4=set() 5={True}");
        python("equal values", "x = 1\n        x = True\n        x = 0", "3 4=1 5=True");
    }

    void everyLineHasTheValuesBeforeIt() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, source);
        QFETCH(const QString, expected);
        VERIFY_HAS(history(tracedBy(hunt, name, source), "x"), expected);
    }

    void aHiddenFieldIsListedWithItsClass() {
        const Record record =
            tracedBy(hunt, "Rabbit.java", R"(abstract class Careful extends Player {
            private int fear = 0;
            public Direction decide() {
                fear++;
                return flee(); }
            abstract Direction flee(); }
            public class Rabbit extends Careful { private int fear = -99;
            public Rabbit(Game game, Entity self) { }
            Direction flee() { return null; } })");
        QCOMPARE(listed(record.traces.value(2).fields), "Rabbit.fear=-99; Careful.fear=2");
        VERIFY_HAS(history(record, "fear"), "4=0 5=1 9=-99");
    }

    void aReturnIsNotBlamedOnItsCleanup_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<int>("line");
        QTest::newRow("finally")
            << QByteArray("try:\n            return None\n        finally:\n            done = 1")
            << 4;
        QTest::newRow("with") << QByteArray("with memoryview(b''):\n            return None") << 4;
        QTest::newRow("no return")
            << QByteArray("try:\n            if self is None: return None\n            a = 1\n     "
                          "   finally:\n            done = 1")
            << 7;
        QTest::newRow("a return in finally")
            << QByteArray(
                   "try:\n            return None\n        finally:\n            return None")
            << 6;
    }

    void aReturnIsNotBlamedOnItsCleanup() {
        QFETCH(const QByteArray, body);
        QFETCH(const int, line);
        QCOMPARE(tracedBy(hunt, "rabbit.py", pythonRabbit(body)).traces.value(0).returned.line,
                 line);
    }

    void aMillionLinesAreCutAndTheGameIsTheSame_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("Rabbit.java") << javaRabbit(
            "int[] big = new int[9999];\nfor (int n = 0; n < 500000; n++) {\nbig[n % 400] = n; }");
        QTest::newRow("rabbit.py")
            << pythonRabbit("big = [0] * 9999\n        for n in range(500000 if "
                            "self.get_step_count() < 1 else 0):\n            big[n % 400] = n");
    }

    void aMillionLinesAreCutAndTheGameIsTheSame() {
        QFETCH(const QByteArray, source);
        const Record record = tracedBy(field(), QTest::currentDataTag(), source);
        QVERIFY(!record.fault);
        QCOMPARE(record.moves, playedBy(field(), QTest::currentDataTag(), source).moves);
        const Execution first = record.traces.value(0).execution.value_or(Execution());
        QVERIFY(first.isCut && first.size() > 100);
        recordfile::save(scratchPath("million.warren"), record);
        QVERIFY(QFileInfo(scratchPath("million.warren")).size() < 6 * megabyte);
    }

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
        QCOMPARE(first["events"][0]["file"], "r.py");
        QCOMPARE(first["events"][0]["line"], 3);
        QVERIFY(first["events"][0]["values"]["way"].isUndefined());
        QCOMPARE(first["events"][0]["values"]["me"], first["values"]["me"]);
        const QJsonValue later =
            runWarren(command + QStringList{"--format", "json", "--trace-from", "2"})
                .json()["trace"];
        QVERIFY(later[0]["events"].isUndefined() && later[1]["events"].isArray());
        const Run run = runWarren(command + QStringList{"--save", scratchPath("cli.warren")});
        VERIFY_HAS(run.out, "  : ran lines 3\n  : ended at line 3\n");
        QCOMPARE(runWarren({"show", scratchPath("cli.warren"), "--trace"}).out, run.out);
    }
};

WARREN_TEST(TraceTest)

} // namespace warren::test

#include "TraceTest.moc"
