#include "support/Suite.h"

#include <QJsonDocument>

namespace warren::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void referenceHuntsAreReproducedMoveForMove() {
        const QStringList hunts =
            textOf(sourcePath("tests/data/hunts.jsonl")).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(hunts.size(), 42);
        for (const QString& line : hunts) {
            const QJsonObject hunt = QJsonDocument::fromJson(line.toUtf8()).object();
            QCOMPARE(runWarren({"run", hunt["id"].toString(), "--player", hunt["player"].toString(),
                                "--format", "json"})
                         .json(),
                     hunt);
        }
    }

    void referenceTotalsAreExactForAnyNumberOfJobs() {
        for (const auto& [game, file] :
             {std::pair{"rabbit", "totals.csv"}, {"rabbit-matuszek", "totals-matuszek.csv"}}) {
            for (const QStringList& row : referenceRows(file)) {
                const auto withJobs = [&, game = game](const char* jobs) {
                    return gradeOf(game, row[0], row[3].toInt(),
                                   {"--size", row[1], "--seed", row[2], "--jobs", jobs});
                };
                const QJsonObject grade = withJobs("1");
                QCOMPARE(grade["wins"].toInt(), row[4].toInt());
                QCOMPARE(grade["steps"].toInt(), row[5].toInt());
                QCOMPARE(withJobs("2"), grade);
                QCOMPARE(withJobs("7"), grade);
            }
        }
    }

    void aGradeHasItsFieldsAndItsLossesReplay() {
        const QJsonObject grade =
            gradeOf("rabbit", "dodger", 10'000, {"--against", "still", "--points", "20"});
        QCOMPARE(grade["size"], "22x22");
        QCOMPARE(grade["mark"], 18.8);
        QCOMPARE(grade["losses"].toArray().size(), 100);
        QCOMPARE(grade["checks"][1]["size"], "25x25");
        QCOMPARE(grade["against"]["gained"].toInt() - grade["against"]["lost"].toInt(), 9401 - 183);
        QCOMPARE(runWarren({"run", grade["losses"][99].toString(), "--player", "dodger", "--format",
                            "json"})
                     .json()["won"],
                 false);
        QVERIFY(gradeOf("demon", "asker", 100)["cost"].toInt() > 1000);
        const QJsonObject solver = gradeOf("puzzle", "solver", 100);
        QVERIFY(solver["par"].toInt() > 0 && solver["par"] == solver["steps"]);
    }

    void showPrintsWhatRunPrinted() {
        for (const QString& board : {QString("rabbit:9x9:3"), QString("demon:classic"),
                                     sourcePath("tests/data/pillars.puzzle")}) {
            for (const char* format : {"text", "json"}) {
                const Run run = runWarren({"run", board, "--player", "random", "--format", format,
                                           "--save", scratchPath("a game.warren")});
                VERIFY_HAS(run.out, board);
                QCOMPARE(runWarren({"show", scratchPath("a game.warren"), "--format", format}).out,
                         run.out);
            }
        }
    }

    void demonDialogue() {
        const Run run = runWarren({"play", sourcePath("tests/data/crypt.maze")},
                                  "ASK w\r\nfly beam up south\nb n b e\nBeam\nNorth");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.count("false\n"), 2);
        QCOMPARE(run.out.count("true\n"), 3);
        QVERIFY(run.out.endsWith("\nScore: 4\n"));
    }

    void puzzleDialogue() {
        const Run run = runWarren({"play", "puzzle:classic"}, "b F jump forward l r");
        VERIFY_HAS(run.out, "not permitted");
        VERIFY_HAS(run.out, "At (1, 1). The frame is red.");
        QVERIFY(run.out.endsWith("\nSolved in 4 moves\n"));
    }

    void badInputGetsOneMessageAndStatusTwo_data() {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* command, const QString& cause) {
            QTest::newRow(command) << cause;
        };
        // Windows always has a display.
        if (!platform::isWindows) {
            row("", "no display");
            row("rabbit:22x22:1", "no display");
        }
        row("rabbit:22x22", "not a game ID");
        row("rabbit:4x9:1", "5x5 to 256x256");
        row("--frobnicate", "not a command");
        row("chess:8x8:1", "not a game");
        row("play rabbit:9x9:1", "no text dialogue");
        row("play demon:classic", "input ended");
        row("play puzzle:nope", "no board called");
        row("run demon:65x2:1 --player random", "2x2 to 64x64");
        row("run rabbit:9x9:-1 --player random", "seed");
        row("run rabbit:9x9:1", "Give --player");
        row("run rabbit:9x9:1 --player asker", "built-in player");
        row("run missing.maze --player random", "Cannot read");
        row("run rabbit:9x9:1 --player random --format csv", "--format");
        row("run rabbit:9x9:1 --player random --save /no/such/place", "Cannot save");
        row("show", "Give one RECORD");
        row("new rabbit --language cobol", "--language");
        row("grade rabbit --class /no/such/class", "no such folder");
        row("grade rabbit --player still --colour", "colour");
        for (const QByteArray option : {"games", "jobs", "points", "size", "seed"})
            for (const QByteArray value : {"0", "-3", "99999999999999999999", "many", "nan"})
                if (option != "seed" || value != "0")
                    row("grade rabbit --player still --" + option + '=' + value, value);
    }

    void badInputGetsOneMessageAndStatusTwo() {
        QFETCH(QString, cause);
        const Run run = runWarren(QString(QTest::currentDataTag()).split(' ', Qt::SkipEmptyParts));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.err.count('\n'), 1);
        VERIFY_HAS(run.err, cause);
    }

    void aDisplayThatCannotOpenIsReported() {
        NOT_ON_WINDOWS("Qt says so in a dialog there.");
        const Run run = runWarren({}, {}, {"QT_QPA_PLATFORM=no-such-platform"});
        QCOMPARE(run.status, 2);
        VERIFY_HAS(run.err, "no display");
    }

    void helpAndVersion() {
        VERIFY_HAS(runWarren({"--help"}).out, "warren grade GAME --class");
        VERIFY_HAS(runWarren({"grade", "--help"}).out, "--against");
        QCOMPARE(runWarren({"--version"}).out, "warren " WARREN_VERSION "\n");
    }

    void accentedPathsWorkInAnyLocale() {
        const QString level =
            scratchFile("Zoë.maze", textOf(sourcePath("tests/data/crypt.maze")).toUtf8());
        QCOMPARE(
            runWarren({"run", level, "--player", "asker", "--format", "json"}, {}, {"LC_ALL=C"})
                .json()["id"],
            level);
    }
};

WARREN_TEST(CommandLineTest)

} // namespace warren::test

#include "CommandLineTest.moc"
