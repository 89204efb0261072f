#include "support/Rabbits.h"

namespace warren::test {

class MisbehaviourTest : public QObject {
    Q_OBJECT

    static QString saved(const QByteArray& source) {
        return scratchFile(source.startsWith("public")  ? "Rabbit.java"
                           : source.startsWith("class") ? "rabbit.py"
                                                        : "Rabbit.cpp",
                           source);
    }

private Q_SLOTS:
    void aFailureLosesItsGameAndNamesTheLine_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& source, const QString& message) {
            QTest::newRow(name) << source << message;
        };
        row("Java throws", javaRabbit("int[] a = {}; a[1] = 0;"), "line 3: ArrayIndexOutOfBounds");
        row("Java loops", javaRabbit("while (self != null) { }"),
            "line 3: It used more than 2 s of CPU");
        row("Java fakes a score",
            javaRabbit(R"(System.out.println("Escaped in 10000 of 10000"); System.exit(0);)"),
            "line 3: It called System.exit");
        row("Java reads input", javaRabbit("new java.util.Scanner(System.in).nextLine();"),
            "line 3: NoSuchElement");
        // Wine takes so long over each write that short lines would meet the limit of time first.
        const QByteArray line(platform::isWindows ? 999 : 9, 'x');
        row("Java prints without end",
            javaRabbit("while (self != null) System.out.println(\"" + line + "\");"),
            "printed more than");
        row("Java fills memory", javaRabbit("long[][] a = new long[999][9999999];"),
            "line 3: OutOfMemoryError");
        row("Java recurses", javaRabbit("decide();"), "StackOverflowError");
        row("Java looks too soon", javaRabbit("", "Entity early = look(Direction.NORTH);"),
            "line 1: IllegalStateException: look() and canMove() cannot be called from a "
            "constructor");
        row("Python throws", pythonRabbit("[][1]"), "line 3: IndexError");
        row("Python loops", pythonRabbit("while True: x = 1"),
            "line 3: It used more than 2 s of CPU");
        row("Python sleeps", pythonRabbit("time.sleep(1000)"), "line 3: It slept");
        row("Python exits", pythonRabbit("sys.exit(0)"), "line 3: It called exit()");
        row("Python dies", pythonRabbit("os._exit(7)"), "exit status 7");
        row("Python reads input", pythonRabbit("input()"), "line 3: EOFError");
        row("Python answers wrongly", pythonRabbit("return 3"), "must return a Direction");
        // Wine ignores a job's cap, so there it is Warren's own watch that stops it.
        row("Python fills memory", pythonRabbit("b'x' * (3 << 30)"),
            platform::isWindows ? "emory" : "line 3: MemoryError");
        row("Python garbles the protocol",
            pythonRabbit("sys.modules['warren.link'].replies.append('won\\n')"),
            "broke the protocol");
        row("C++ throws", cppRabbit("std::vector<int>().at(1);"), "line 3: Exception: vector");
        row("C++ crashes", cppRabbit("*static_cast<volatile int*>(nullptr) = 1;"),
            "line 3: It crashed");
        row("C++ loops", cppRabbit("for (volatile int i = 0; i == 0;) {}"),
            "line 3: It used more than 2 s of CPU");
        row("C++ exits", cppRabbit("std::exit(0);"), "line 3: It called exit()");
    }

    void aFailureLosesItsGameAndNamesTheLine() {
        QFETCH(QByteArray, source);
        QFETCH(QString, message);
        const Run run =
            runWarren({"run", "rabbit:22x22:1", "--player", saved(source), "--format", "json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["won"], false);
        VERIFY_HAS(run.json()["fault"].toString(), message);
    }

    void theBatchGoesOnAfterAFewFailures() {
        const QByteArray when = "getStepCount() == 1 && self.getRow() == 1";
        const QJsonObject thrown =
            gradeOf("rabbit",
                    saved(javaRabbit("if (" + when + ") throw new IllegalStateException();")), 300);
        QVERIFY(thrown["faults"].toInt() > 5 && thrown["faults"].toInt() < 30 &&
                thrown["wins"].toInt() > 0);
        for (const QByteArray& source :
             {javaRabbit("if (" + when + ") System.exit(0);"),
              pythonRabbit("assert self.getStepCount() != 1 or self.me.getRow() != 1"),
              cppRabbit("if (getStepCount() == 1 && getSelf().getRow() == 1) throw 1;")}) {
            const QJsonObject grade = gradeOf("rabbit", saved(source), 300);
            for (const char* field : {"faults", "wins", "steps", "losses", "repeats"})
                QCOMPARE(grade[field], thrown[field]);
        }
    }

    void aProgramThatAlwaysHangsIsStoppedAtTheSameGame() {
        const QJsonObject grade =
            gradeOf("rabbit", saved(javaRabbit("while (self != null) { }")), 10'000);
        QCOMPARE(grade["unplayed"], 9996);
        QCOMPARE(grade["faults"], 10'000);
        VERIFY_HAS(grade["warnings"][0].toString(), "stopped early, after game 4");
        const QString quitter = saved(pythonRabbit("os._exit(0)"));
        QCOMPARE(gradeOf("rabbit", quitter, 2000, {"--jobs", "1"}),
                 gradeOf("rabbit", quitter, 2000, {"--jobs", "7"}));
    }

    void printingAndReflectionChangeNothing() {
        const QJsonObject still = gradeOf("rabbit", "still", 300);
        const QByteArray meddling =
            R"(for (int i = 0; i < 8; i++) { Entity e = look(Direction.NORTH.rotate(i));
            java.lang.reflect.Field f = Entity.class.getDeclaredField("row"); f.setAccessible(true); f.setInt(e, 999); })";
        for (const QByteArray& source :
             {javaRabbit(meddling), javaRabbit(R"(System.out.print("north\nquit\n".repeat(600));)"),
              pythonRabbit("os.write(1, b'north\\n'); os.write(2, b'quit\\n')"),
              cppRabbit(R"(std::printf("north\n"); std::fflush(stdout);)")}) {
            const QJsonObject grade = gradeOf("rabbit", saved(source), 300);
            QCOMPARE(grade["steps"], still["steps"]);
            QCOMPARE(grade["faults"], 0);
        }
    }

    void printingAppearsAtItsStep() {
        for (const QByteArray& source : {javaRabbit(R"(System.out.print("at " + getStepCount());)"),
                                         pythonRabbit("print('at', self.getStepCount(), end='')"),
                                         cppRabbit(R"(std::printf("at %d", getStepCount());)")})
            VERIFY_HAS(
                runWarren({"run", "rabbit:22x22:1", "--player", saved(source)}).out,
                "  | at 0\nThe rabbit stays.\nThe fox moves north.\n  | at 1\nThe rabbit stays.");
    }

    void aProgramThatDoesNotRepeatIsToldWhy() {
        const QString chancy = saved(pythonRabbit("return random.choice(Direction.ALL)"));
        QCOMPARE(gradeOf("rabbit", chancy, 100)["repeats"], "own-chance");
        const Run run = runWarren(
            {"run", "rabbit:22x22:1", "--player", chancy, "--save", scratchPath("chancy.warren")});
        QCOMPARE(runWarren({"show", scratchPath("chancy.warren")}).out, run.out);
        QCOMPARE(gradeOf("rabbit",
                         saved(javaRabbit("if (++turns % 7 == 0) return Direction.NORTH;",
                                          "static int turns;")),
                         100)["repeats"],
                 "kept-state");
    }

    void sharedStateMeansOneHuntAtATime() {
        const QJsonValue expected = gradeOf(
            "rabbit",
            saved(javaRabbit("if (++n[0] % 3 == 0) return Direction.EAST;", "int[] n = {0};")),
            400)["steps"];
        for (const QByteArray members :
             {"static int[] n = {0}; { n[0] = 0; }", "static final int[] n = {0}; { n[0] = 0; }",
              "enum E { A; final int[] n = {0}; } int[] n = E.A.n; { n[0] = 0; }"})
            QCOMPARE(
                gradeOf("rabbit",
                        saved(javaRabbit("if (++n[0] % 3 == 0) return Direction.EAST;", members)),
                        400)["steps"],
                expected);
    }

    void aProgramThatCannotStartIsStatusOne() {
        const Run run = runWarren({"grade", "rabbit", "--player",
                                   saved(pythonRabbit("pass", "import nothing_of_the_kind"))});
        QCOMPARE(run.status, 1);
        VERIFY_HAS(run.err, "rabbit.py, line 5: ModuleNotFoundError");
    }
};

WARREN_TEST(MisbehaviourTest)

} // namespace warren::test

#include "MisbehaviourTest.moc"
