#include "grading/coach/Coach.h"
#include "core/Seeds.h"
#include "grading/coach/CodeChanges.h"
#include "programs/find/Finder.h"
#include "support/Programs.h"
#include "support/Rabbits.h"

#include <QJsonArray>

namespace warren::test {
namespace {

/// A short rabbit that never looks northwest, because of the 7 on line 3.
constexpr auto blindRabbit = R"(class Rabbit(Player):
    def decide(self):
        for index in range(7):
            way = Direction.NORTH.rotate(index)
            if self.look(way).is_fox():
                return next(filter(self.can_move, map(way.rotate, [5, 3, 2, 6])), None)
            if way is None:
                return way
)";

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

    static CoachReport coached(const QString& board, const QString& name, const QByteArray& source,
                               qint64 games = 300) {
        return coach(programFor(board, name, source), {.games = games, .jobs = 2}, Cancel());
    }

    /// Returns each change to a player as the text that it would give, without spaces.
    static QStringList changedTexts(const QString& name, const QString& text) {
        const Source source = findPlayer({{name, name, text}}, {}).source.value_or(Source());
        QStringList texts;
        for (const CodeChange& change :
             changesTo(source, catalog::game("rabbit").coaching()->vocabulary()))
            texts.append(
                change.appliedTo(source).files[0].text.remove(QRegularExpression(R"(//.*|\s)")));
        return texts;
    }

private Q_SLOTS:
    void theCommandNamesTheLineWithEvidenceThatHolds() {
        const QString player = scratchFile("blind/rabbit.py", blindRabbit);
        const QJsonObject report =
            runWarren({"coach", "rabbit", "--player", player, "--games", "400", "--format", "json"})
                .json();
        QCOMPARE(report["games"], 400);
        QCOMPARE(report["wins"], gradeOf("rabbit", player, 400)["wins"]);
        const QJsonValue first = report["findings"][0];
        QCOMPARE(first["file"], "rabbit.py");
        QCOMPARE(first["line"], 3);
        VERIFY_HAS(first["summary"].toString(), "to the northwest");
        const QString mended =
            scratchFile("mended/rabbit.py", QByteArray(blindRabbit).replace("(7)", "(8)"));
        QCOMPARE(qRound(first["gain"].toDouble() * 400),
                 gradeOf("rabbit", mended, 400)["wins"].toInt() - report["wins"].toInt());
        const QString example = first["examples"][0].toString();
        for (const auto& [path, wins] : {std::pair{player, false}, {mended, true}})
            QCOMPARE(
                runWarren({"run", example, "--player", path, "--format", "json"}).json()["won"],
                wins);
        QCOMPARE(report["notes"][0], "Your player never looks northwest.");
        VERIFY_HAS(report["notes"][1].toString(), "Line 8 never ran");
    }

    void namesAndSpacingDoNotAffectTheChanges() {
        const QString text = textOf(sourcePath("tests/data/coach/Scorer.java"));
        QString disguised = QString(text)
                                .replace("bestScore", "top")
                                .replace(" < ", "<")
                                .replace(") {\n", ")\n{ // 3 > 2\n");
        const QStringList changes = changedTexts("Scorer.java", text);
        QVERIFY(changes.size() > 50);
        QCOMPARE(changedTexts("Scorer.java", disguised),
                 QStringList(changes).replaceInStrings("bestScore", "top"));
    }

    void matuszeksRabbitAndTheFoxAreCoachedToo() {
        const CoachReport rabbit =
            coached("rabbit-matuszek", "Rabbit.java",
                    animal("Rabbit", "for (int w = 0; w < 8; w++)\nif (look(w) == "
                                     "Model.FOX)\nreturn Model.turn(w, 4);\nreturn Model.STAY;"));
        QCOMPARE(rabbit.findings.value(0).line, 5);

        const GameType& rabbits = catalog::game("rabbit");
        const CoachReport fox = coach(
            programFor(
                "fox", "fox.py",
                pythonFox(
                    "for way in Direction.ALL:\n            if self.look(way).is_rabbit():\n       "
                    "         return way.rotate(4)\n        return self.game.random_direction()")),
            {.games = 200,
             .jobs = 2,
             .opponent = ComputerPlayer::named(rabbits, "still", true, Cancel())},
            Cancel());
        if (platform::isWindows && fox.notesText().contains("tried fewer changes"))
            QSKIP("Wine's pipes are so slow that the coach ran out of time.");
        QCOMPARE(fox.findings.value(0).line, 5);
        VERIFY_HAS(fox.findings[0].summary, "your fox moves straight away");
    }

    void cppGetsTheSituationWithoutALine() {
        const CoachReport report = coached("rabbit", "Rabbit.cpp",
                                           cppRabbit("for (Direction way : Direction::all()) if "
                                                     "(look(way).isFox()) return way.rotate(4);"));
        const CoachFinding first = report.findings.value(0);
        VERIFY_HAS(first.summary, "straight away, and stays in view");
        QVERIFY(first.line == 0 && first.gain > 0.3);
        QVERIFY(!catalog::replay(first.played).end().outcome().won &&
                catalog::replay(first.other).end().outcome().won);
        QVERIFY(first.played.moves[first.move].action != first.other.moves[first.move].action);
    }

    void wasteIsCountedByLine() {
        const CoachReport demon =
            coached("demon", "h.py",
                    "class H(Player):\n    def choose(self):\n        way = ['north', 'south', "
                    "'east', 'west'][self.random_int(0, 3)]\n"
                    "        if self.ask(way):\n            self.beam(way)\n",
                    10);
        QCOMPARE(demon.findings.size(), 1);
        const CoachFinding& asking = demon.findings[0];
        QCOMPARE(asking.line, 4);
        VERIFY_HAS(asking.summary, "a door or a wall");
        QCOMPARE(catalog::replay(asking.other).end().outcome().figure,
                 catalog::replay(asking.played).end().outcome().figure - 1);

        const CoachReport walk =
            coached("puzzle", "w.py",
                    "class W(Puzzle):\n    def walkthrough(self):\n        for _ in range(3):\n"
                    "            if self.move_left():\n                self.move_right()\n",
                    20);
        QVERIFY(walk.findings.value(0).line == 4 || walk.findings.value(0).line == 5);
        QVERIFY(walk.findings[0].other.length() < walk.findings[0].played.length());
    }

    void aFindingThatRepeatsAnotherPointsToIt() {
        const auto finding = [](int line, const QString& behaviour) {
            CoachFinding made;
            made.line = line;
            made.behaviour = behaviour;
            return made;
        };
        CoachReport report;
        report.setFindings({finding(25, "flees"), finding(25, "waits"), finding(9, "bumps"),
                            finding(21, "flees"), finding(3, "waits")});
        QCOMPARE(report.findings.size(), 3);
        QCOMPARE(report.findings[1].evidence, "");
        VERIFY_HAS(report.findings[2].evidence, "Look at line 25 first");
    }

    void noFindingIsInvented_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("it fails") << pythonRabbit("return 1 / 0") << "ZeroDivisionError";
        QTest::newRow("it loops") << pythonRabbit("while True: pass") << "loop that never ends";
        QTest::newRow("its own randomness")
            << pythonRabbit("return Direction.ALL[os.urandom(1)[0] % 8]")
            << "differently each time";
    }

    void noFindingIsInvented() {
        QFETCH(const QByteArray, source);
        QFETCH(const QString, verdict);
        const CoachReport report = coached("rabbit", "rabbit.py", source, 50);
        QVERIFY(report.findings.isEmpty());
        VERIFY_HAS(report.verdict, verdict);
    }

    void tooFewGamesShowNothing() {
        const CoachReport report = coached("rabbit", "Rabbit.cpp", cppRabbit(""), 5);
        QVERIFY(report.findings.isEmpty());
        VERIFY_HAS(report.verdict, "none of them clearly helped");
    }

    void aTeacherCanTurnItOffOrAddItToTheFeedback() {
        const auto assignmentWith = [](const QString& use) {
            return scratchFile(
                use + ".assignment",
                runWarren({"assign", "demon", "--games", "10", "--coach", use}).out.toUtf8());
        };
        const QByteArray starter =
            starterFor(catalog::game("demon"), Language::Python).text.toUtf8();
        const QString player = scratchFile("coached/ann/hunter.py", starter);
        scratchFile("coached/bo/hunter.py", "class H(Player):\n    def choose(self): 1 / 0\n");
        VERIFY_HAS(runWarren({"coach", assignmentWith("off"), "--player", player}).err,
                   "turned the coach off");

        const QString marking = scratchPath("coached.marking");
        const Run run =
            runWarren({"grade", assignmentWith("feedback"), "--class", scratchPath("coached"),
                       "--seed", "987654321", "--save", marking});
        VERIFY_HAS(run.out, "1 of 2 students were told: “your player pays to ask about it”");
        runWarren({"grade", marking, "--feedback", scratchPath("coached-feedback")});
        const QString page = textOf(
            QDir(scratchPath("coached-feedback")).entryInfoList({"ann*"}).value(0).filePath());
        VERIFY_HAS(page, "What the coach found");
        VERIFY_HAS(page, "hunter.py, line 17");
        QVERIFY(!page.contains(QString::number(seedOfGame(987654321, 0))));
    }
};

WARREN_TEST(CoachTest)

} // namespace warren::test

#include "CoachTest.moc"
