#include "games/RecordFile.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

#include <csignal>

namespace warren::test {

/// A mark is the student's doing, and means what it seems to.
class FairnessTest : public QObject {
    Q_OBJECT

    static QByteArray dodger() { return textOf(sourcePath("tests/players/dodger.py")).toUtf8(); }
    static QString newCache() { return "XDG_CACHE_HOME=" + folderOf({{"empty", ""}}); }

    /// A PATH that starts with a script under this name.
    static QString pathWith(const QString& tool, const QByteArray& script) {
        const QString folder = folderOf({{tool, "#!/bin/sh\n" + script + '\n'}});
        QFile::setPermissions(folder + '/' + tool, QFile::ReadOwner | QFile::ExeOwner);
        return "PATH=" + folder + ':' + qEnvironmentVariable("PATH");
    }

    static QJsonValue doctorOn(int language, const QString& path) {
        const QStringList tools{"javac", "python3", "c++"};
        // The others are only slow here, so they fail at once.
        QString others;
        for (const QString& tool : tools)
            others += tool == tools[language]
                          ? QString()
                          : pathWith(tool, "exit 1").mid(5).section(':', 0, 0) + ':';
        return runWarren({"doctor", "--format", "json"}, {}, {QString(path).insert(5, others)})
            .json()["languages"][language];
    }

    static QString threeSlowRabbits() {
        static const QString folder = folderOf({{"a.py", dodger()},
                                                {"b.py", pythonRabbit("sum(range(3000))")},
                                                {"c.py", pythonRabbit("sum(range(3001))")}});
        return folder;
    }

    static void startGrading(QProcess& warren, const QString& cache, const QString& seed) {
        warren.setEnvironment(QProcess::systemEnvironment() << cache);
        warren.start(WARREN_PROGRAM,
                     QStringList{"grade", "rabbit", "--class", threeSlowRabbits(), "--games", "300",
                                 "--seed", seed, "--format", "json", "--jobs", "1"} +
                         (platform::isWindows ? QStringList("--unconfined") : QStringList()));
    }

    static int rowsKeptIn(const QString& cache) {
        return static_cast<int>(QDir(cache.section('=', 1) + "/warren/grades")
                                    .entryList({QString(64, '?')}, QDir::Files)
                                    .size());
    }

private Q_SLOTS:
    void aBrokenToolchainGivesNoMarkAndIsNotRemembered() {
        NOT_ON_WINDOWS("Its tools are shell scripts.");
        const QString folder =
            folderOf({{"a.java", javaRabbit("")}, {"b.py", dodger()}, {"c.py", pythonRabbit("(")}});
        const QStringList broken{
            pathWith("javac", "echo 'src/Rabbit.java:1: error: sick'; exit 1")};
        const Run run = gradeClass("rabbit", folder, {}, broken);
        QCOMPARE(run.status, 0);
        QCOMPARE(column(run.json(), "status"),
                 (QStringList{"no-toolchain", "ok", "compile-error"}));
        QCOMPARE(column(run.json(), "mark")[0], "null");
        VERIFY_HAS(column(run.json(), "reason")[0], "own starter fails");
        VERIFY_HAS(run.err, "No mark could be given to 1 of 3: a.");
        const Run strict = gradeClass("rabbit", folder, {"--strict", "--format", "csv"}, broken);
        QCOMPARE(strict.status, 3);
        VERIFY_HAS(strict.out, R"("no-toolchain","","100","","","")");

        const Run single =
            runWarren({"grade", "rabbit", "--player", folder + "/a.java", "--format", "gradescope"},
                      {}, broken);
        QCOMPARE(single.status, 1);
        QCOMPARE(single.out, "");
        const Run mended = gradeClass("rabbit", folder, {"--strict"});
        QCOMPARE(mended.status, 0);
        QCOMPARE(column(mended.json(), "status")[0], "ok");
    }

    void aBrokenToolchainGivesAHandoutNoMark() {
        NOT_ON_WINDOWS("Its tools are shell scripts.");
        const QString folder = folderOf(
            {{"a/Puzzle.java",
              textOf(sourcePath("tests/data/handouts/puzzle/plain/Puzzle.java")).toUtf8()}});
        for (const char* script : {"echo 'src/Puzzle.java:1: error: sick'; exit 1", "exit 0"}) {
            const Run run =
                runWarren({"grade", "puzzle-handout", "--class", folder, "--format", "json"}, {},
                          {pathWith("javac", script), newCache()});
            QCOMPARE(column(run.json(), "status"), QStringList("no-toolchain"));
            QCOMPARE(column(run.json(), "mark"), QStringList("null"));
        }
    }

    void theDoctorTriesEachLanguage() {
        const Run run = runWarren({"doctor"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.count(" works  "), 3);
        NOT_ON_WINDOWS("The rest needs confinement, and a shell script as a tool.");
        VERIFY_HAS(run.out, "in a sandbox");
        const QJsonValue old =
            doctorOn(1, pathWith("python3", R"(printf '\nwarren\n3.6.9\n%s\n/usr\n' "$0")"));
        QCOMPARE(old["works"], false);
        VERIFY_HAS(old["message"].toString(),
                   QRegularExpression("need Python 3.8 or later.* is Python 3.6.9.*apt install"));
    }

    void aShimAndACopiedEnvironmentWork() {
        NOT_ON_WINDOWS("Its tools are shell scripts.");
        const QJsonValue shim =
            doctorOn(0, pathWith("javac", "test -n \"$XDG_RUNTIME_DIR\" && exec '" +
                                              QStandardPaths::findExecutable("javac").toUtf8() +
                                              "' \"$@\""));
        QVERIFY2(shim["works"].toBool(), qPrintable(shim["message"].toString()));
        QCOMPARE(QProcess::execute("python3",
                                   {"-m", "venv", "--copies", "--without-pip", scratchPath("env")}),
                 0);
        const QJsonValue copied =
            doctorOn(1, "PATH=" + scratchPath("env/bin") + ':' + qEnvironmentVariable("PATH"));
        QVERIFY2(copied["works"].toBool(), qPrintable(copied["message"].toString()));
    }

    void aFullDiskIsNoCompileError() {
        NOT_ON_WINDOWS("Its tools are shell scripts.");
        const QString folder =
            folderOf({{"a.cpp", cppRabbit("")},
                      {"b.cpp", "#error No space left on device\n" + cppRabbit("")}});
        const QByteArray compiler = QStandardPaths::findExecutable("c++").toUtf8();
        const Run run =
            gradeClass("rabbit", folder, {"--unconfined"},
                       {pathWith("c++", "test -f src/a.cpp && echo 'ld: final link failed: No "
                                        "space left on device' && exit 1\nexec " +
                                            compiler + " \"$@\"")});
        QCOMPARE(column(run.json(), "status"), (QStringList{"machine-error", "compile-error"}));

        // A real one, for the cache: builds go elsewhere.
        const QString cache = folderOf({{"empty", ""}});
        QProcess warren;
        warren.start(
            "bwrap",
            {"--dev-bind",   "/",     "/",        "--size",         "8192",
             "--tmpfs",      cache,   "--setenv", "XDG_CACHE_HOME", cache,
             WARREN_PROGRAM, "grade", "rabbit",   "--class",        folderOf({{"a.py", dodger()}}),
             "--games",      "20",    "--format", "json",           "--unconfined"});
        QVERIFY(warren.waitForFinished(120'000));
        QCOMPARE(column(QJsonDocument::fromJson(warren.readAllStandardOutput()).object(), "status"),
                 QStringList("ok"));
    }

    void marksSurviveAPauseAKillAndACacheThatCannotBeWritten() {
        const QString cache = newCache();
        QProcess killed;
        startGrading(killed, cache, "fresh");
        QTRY_VERIFY_WITH_TIMEOUT(rowsKeptIn(cache) > 0, 60'000);
        killed.kill();
        killed.waitForFinished();
        QVERIFY(rowsKeptIn(cache) < 3);
        const QString seed =
            QRegularExpression("--seed (\\d+)").match(killed.readAllStandardError()).captured(1);
        const auto graded = [&](const QString& with) {
            return gradeClass("rabbit", threeSlowRabbits(), {"--games", "300", "--seed", seed},
                              {with})
                .json();
        };
        const QJsonObject resumed = graded(cache);
        QCOMPARE(column(resumed, "status"), QStringList(3, "ok"));
        QCOMPARE(rowsKeptIn(cache), 3);
        QCOMPARE(graded("XDG_CACHE_HOME=" +
                        folderOf({{"warren/grades", "a file"}, {"warren/builds", "a file"}})),
                 resumed);

        NOT_ON_WINDOWS("The rest pauses Warren with a signal.");
#ifdef Q_OS_UNIX
        // Longer than a game may take by the clock.
        const QString other = newCache();
        QProcess paused;
        startGrading(paused, other, seed);
        QTRY_VERIFY_WITH_TIMEOUT(rowsKeptIn(other) > 0, 60'000);
        QTest::qWait(500);
        QCOMPARE(kill(static_cast<pid_t>(paused.processId()), SIGSTOP), 0);
        QVERIFY(rowsKeptIn(other) < 3);
        QTest::qWait(61'000);
        kill(static_cast<pid_t>(paused.processId()), SIGCONT);
        QVERIFY(paused.waitForFinished(120'000));
        QCOMPARE(QJsonDocument::fromJson(paused.readAllStandardOutput()).object(), resumed);
#endif
    }

    void waitingForWarrenIsNotSleeping() {
        const QJsonObject game =
            runWarren(
                {"run", "demon:64x64:1", "--format", "json", "--player",
                 scratchFile(
                     "asks/Hunter.cpp",
                     "struct H : Player { bool choose() override { return ask(\"north\"); } };")})
                .json();
        VERIFY_HAS(game["fault"].toString(), "It reached the limit of 409,600 actions");
        QCOMPARE(game["steps"], 409'600);
    }

    void manyShortSleepsAddUp() {
        VERIFY_HAS(runWarren({"run", "demon:9x9:1", "--player",
                              scratchFile("naps/h.py",
                                          "import time\nclass H(Player):\n    def choose(self):\n  "
                                          "      time.sleep(0.01); self.ask('north')\n")})
                       .out,
                   "It slept");
    }

    void aSlowProgramIsStoppedAtItsBudgetWithNoMark() {
        const QString folder =
            folderOf({{"a.py", pythonRabbit("time.sleep(0.02)")}, {"b.py", dodger()}});
        const Run run =
            gradeClass("rabbit", folder, {"--budget", "4", "--games", "100", "--strict"});
        QCOMPARE(run.status, 3);
        QCOMPARE(column(run.json(), "status"), (QStringList{"over-budget", "ok"}));
        VERIFY_HAS(column(run.json(), "reason")[0], "budget of 4 s");
    }

    void efficiencyMarksTheGamesAim() {
        for (const QString game : {"puzzle", "demon"}) {
            const QString best = game == "puzzle" ? "solver" : "champion";
            QCOMPARE(gradeOf(game, best, 50, {"--mark", "efficiency"})["mark"], 100);
            const QJsonObject grade = gradeOf(
                game, "random", 6,
                {"--mark", "efficiency", "--full-marks", "100", "--size", "3x3", "--jobs", "2"});
            double sum = 0;
            for (int index = 0; index < 6; ++index) {
                const auto played = [&](const QString& player) {
                    return runWarren({"run", GameId{game, {3, 3}, seedOfGame(1, index)}.text(),
                                      "--player", player, "--format", "json"})
                        .json();
                };
                const QString spent = game == "puzzle" ? "steps" : "cost";
                const QJsonObject own = played("random");
                const double least = played(best)[spent].toDouble();
                sum += !own["won"].toBool()             ? 0
                       : own[spent].toDouble() <= least ? 1
                                                        : least / own[spent].toDouble();
            }
            QCOMPARE(grade["mark"].toDouble(), std::round(sum / 6 * 10'000) / 100);
            QCOMPARE(gradeOf(game, "random", 6, {"--full-marks", "100", "--size", "3x3"})["mark"],
                     grade["mark"]);
            QCOMPARE(runWarren({"assign", game}).json()["scale"], "efficiency");
        }
        QCOMPARE(runWarren({"grade", "rabbit", "--player", "still", "--mark", "efficiency"}).status,
                 2);
    }

    void losingNeverLooksBetterThanWinning() {
        for (const auto& [game, source] :
             {std::pair{"demon", "class H(Player):\n    def choose(self):\n        1 / 0\n"},
              {"puzzle",
               "class W(Puzzle):\n    def walkthrough(self):\n        self.moveForward()\n"}}) {
            const auto spent = [game = game](const QString& player) {
                return gradeOf(game, player, 20,
                               {"--format", "gradescope"})["leaderboard"][1]["value"]
                    .toDouble();
            };
            const QString loser = scratchFile("loser/p.py", source);
            QVERIFY(spent(loser) > spent("random"));
            QVERIFY(gradeOf(game, loser, 20)["steps"].toInt() <= 20);
            QVERIFY(!gradeClass(game, scratchPath("loser"), {"--format", "text"})
                         .out.contains(QRegularExpression(" 0\\.\\d\\d times")));
        }
    }

    void thePracticeSeedIsWarnedOfAndNoSeedReachesStudents() {
        const QString folder = folderOf(
            {{"a.py",
              pythonRabbit("assert self.game.getRowCount() == 22 and self.me.getRow() > 3")}});
        VERIFY_HAS(gradeClass("rabbit", folder, {"--seed", "1"}).err, "students practise on");
        QVERIFY(!gradeClass("rabbit", folder).err.contains("practise"));
        const Run run = runWarren({"grade", "rabbit", "--player", folder, "--games", "200",
                                   "--seed", "987654321", "--format", "gradescope"});
        VERIFY_HAS(run.out, "line 3: AssertionError");
        QVERIFY2(!run.out.contains("987654321") && !run.out.contains("rabbit:"),
                 qPrintable(run.out));
    }

    void theListedLossesAreKept() {
        const QString folder =
            folderOf({{"a.py", pythonRabbit("return random.choice(Direction.ALL)")}});
        // The second run is from the cache.
        for (const QString saved : {"first", "second"}) {
            const QJsonArray losses = gradeClass("rabbit", folder, {"--losses", scratchPath(saved)})
                                          .json()["students"][0]["losses"]
                                          .toArray();
            QVERIFY(losses.size() > 10);
            for (const auto& id : losses) {
                const Timeline game = recordfile::open(
                    scratchPath(saved + '/' + id.toString().replace(':', '-') + ".warren"));
                QVERIFY(game.end().isOver() && !game.end().outcome().won);
            }
        }
    }
};

WARREN_TEST(FairnessTest)

} // namespace warren::test

#include "FairnessTest.moc"
