#include "classroom/assess/Assess.h"
#include "classroom/markbook/MarkbookStore.h"
#include "classroom/reports/ClassReport.h"
#include "games/Catalog.h"
#include "support/Classes.h"
#include "support/Rabbits.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warren::test {

/// The default settings give the right mark, and give away nothing about the marked games.
class DefaultMarksTest : public QObject {
    Q_OBJECT

    static QByteArray dodger() { return textOf(sourcePath("tests/players/dodger.py")).toUtf8(); }

    /// Saves an assignment as format 1 would have held it.
    static QString oldAssignment(const QByteArray& fields) {
        return scratchFile("old.assignment",
                           R"({"format": "warren-assignment", "version": 1, "points": 100, )" +
                               fields + '}');
    }

private Q_SLOTS:
    void theBestFairPlayerEarnsFullMarks() {
        const QJsonObject explorer = gradeOf("puzzle", "explorer", 200);
        QVERIFY(explorer["efficiency"].toDouble() < 0.7);
        QCOMPARE(explorer["mark"], 100);
        QCOMPARE(gradeOf("puzzle", "solver", 200)["mark"], 100);
        QCOMPARE(gradeOf("demon", "champion", 200)["mark"], 100);
        const QJsonObject random = gradeOf("puzzle", "random", 200);
        QCOMPARE(random["mark"].toDouble(), std::round(10'000 * random["efficiency"].toDouble() /
                                                       explorer["efficiency"].toDouble()) /
                                                100);
        QVERIFY(random["mark"].toDouble() < 25);
        QVERIFY(gradeOf("demon", "random", 200)["mark"].toDouble() < 40);
    }

    void theTeacherSetsTheFigureForFullMarks() {
        const QString lab = assignmentFile("rabbit", {"--full-marks", "50"});
        QCOMPARE(gradeOf(lab, "dodger", 200)["mark"], 10);
        const QJsonObject poor = gradeOf(lab, "still", 200);
        QVERIFY(poor["wins"].toInt() > 0);
        QCOMPARE(poor["mark"].toDouble(), poor["wins"].toInt() / 10.0);
        QCOMPARE(runWarren({"assign", "demon", "--full-marks", "0"}).status, 2);
    }

    void oldAssignmentsKeepTheirMarks() {
        const QJsonObject explorer =
            gradeOf(oldAssignment(R"("game": "puzzle", "scale": "efficiency")"), "explorer", 50);
        QCOMPARE(explorer["mark"].toDouble(),
                 std::round(10'000 * explorer["efficiency"].toDouble()) / 100);
        QCOMPARE(Assignment::open(oldAssignment(R"("game": "demon")")).scheme.scale,
                 MarkScheme::Scale::Percent);
        QCOMPARE(Assignment::open(oldAssignment(R"("game": "rabbit")")).scheme.sizePenalty, 0);

        const Assignment handout = Assignment::open(oldAssignment(
            R"("game": "puzzle-handout", "weights": {"walls": 5, "walkthrough": 2})"));
        Checklist allMet{{}, handout.info().requirements};
        for (const Requirement& requirement : std::as_const(allMet.requirements))
            allMet.findings.append(Finding{requirement.name});
        QCOMPARE(markOf(Result::of(allMet), handout.scheme), 120);
    }

    void theSecondFormatsOpenWhole() {
        const Assignment lab = Assignment::open(sourcePath("tests/data/v2/lab.assignment"));
        QCOMPARE(lab.scheme.fullMarksAt, 80);
        QCOMPARE(lab.scheme.sizePenalty, 30);
        const Markbook book = MarkbookStore::read(sourcePath("tests/data/v2/lab.marking"));
        QVERIFY(isPrivate(book.seed));
        QCOMPARE(book.waitingCount(), 0);
        QCOMPARE(book.students[0].result->grade().practice->games, 5);
        QVERIFY(book.students[0].result->grade().fairEfficiency > 0);
        QVERIFY(book.students[1].awaitsDecision());
        QCOMPARE(book.students[1].attempts[0].shelved.daysLate, 2);
        QCOMPARE(book.students[0].judgement.extension, 3);
        QCOMPARE(book.assignment.scheme.due.offsetFromUtc(), -4 * 3600);
        QCOMPARE(book.groups["9"], "owls");
        QCOMPARE(column(toJson(Report::of(book)), "mark"), (QStringList{"100", "null"}));
    }

    void failingOnOtherSizesCostsMarks() {
        const QByteArray fussy =
            dodger().replace("def decide(self):\n",
                             "def decide(self):\n        assert self.game.getRowCount() == 22\n");
        const QString folder = folderOf({{"a.py", dodger()}, {"b.py", fussy}});
        const QJsonArray rows =
            gradeClass("rabbit", folder, {"--games", "100"}).json()["students"].toArray();
        QVERIFY(rows[0]["wins"].toInt() > 50);
        QCOMPARE(rows[1]["wins"], rows[0]["wins"]);
        QCOMPARE(rows[0]["mark"], rows[0]["wins"]);
        QCOMPARE(rows[1]["mark"].toDouble(), 0.8 * rows[1]["wins"].toDouble());
        VERIFY_HAS(
            runWarren({"grade", "rabbit", "--player", folder + "/b.py", "--games", "20"}).out,
            "costs 20% of the mark");
    }

    void nearlyEveryGameIsNotFullMarks() {
        Grade grade(std::get<PlayerTask>(Assignment::named("rabbit").task).batch(1), "nearly");
        grade.games = 20'000;
        grade.wins = 19'997;
        QCOMPARE(markOf(Result::of(ComparedGrade{grade, {}}), {.points = 10}), 9.99);
        grade.wins = grade.games;
        QCOMPARE(markOf(Result::of(ComparedGrade{grade, {}}), {.points = 10}), 10);
    }

    void aClassAndALeagueGetAFreshPrivateSeedThatRepeats() {
        const QString folder =
            folderOf({{"a.py", pythonRabbit("return Direction.ALL[self.game.randomInt(0, 7)]")}});
        for (const QStringList& command :
             {QStringList{"grade", "rabbit", "--class", folder}, {"league", folder}}) {
            const QStringList common = command + QStringList{"--games", "10", "--format", "json"};
            const Run first = runWarren(common);
            const QString seed = QString::number(first.json()["seed"].toInteger());
            QVERIFY(isPrivate(seed.toULongLong()));
            VERIFY_HAS(first.err, "--seed " + seed);
            QCOMPARE(runWarren(common + QStringList{"--seed", seed}).json(), first.json());
        }
    }

    void aPrivateGamesDrawsDoNotLeadBackToItsBoard() {
        // Whether a seat's generator comes soon after the one that laid out the board.
        const auto continuesBoard = [](const GameType& game, Seed seed, Seat seat) {
            const Seed given = game.deal(game.info().defaultSize, seed)->briefing(seat).generator;
            Random boards(seed);
            for (int draw = 0; draw < 1000 && boards.continuation() != given; ++draw)
                boards.nextInt(2);
            return boards.continuation() == given || given == mixedSeed(seed, 0);
        };
        for (const GameType* game : catalog::games())
            for (Seat seat = 0; seat < std::max<qsizetype>(1, game->info().seats.size()); ++seat) {
                QVERIFY(continuesBoard(*game, seedOfGame(7, 3), seat));
                QVERIFY(!continuesBoard(*game, seedOfGame(largestSeed, 3), seat));
            }
        // Python's hashlib gives this value by the method in the manual.
        QCOMPARE(seedOfGame(largestSeed, 3), Seed{297369204853081});
    }

    void feedbackShowsOnlyPracticeGames() {
        const QString folder = folderOf({{"a.py", pythonRabbit("assert self.me.getRow() > 9")}});
        const QStringList terms{"--opponent",       "champion", "--seed",
                                "4503599627370001", "--games",  "30"};
        const Run run =
            gradeClass("rabbit", folder,
                       terms + QStringList{"--feedback", scratchPath("pages"), "--format", "text"});
        const QString page = textOf(scratchPath("pages/a.html"));
        QVERIFY(!page.contains("4503599627370001"));
        for (const char* part : {"<svg", "AssertionError", "--opponent champion"})
            VERIFY_HAS(page, part);
        QSet<Seed> practice;
        for (int index = 0; index < 30; ++index)
            practice.insert(seedOfGame(Batch::practiceSeed, index));
        VERIFY_HAS(page, "rabbit:22x22:");
        for (const auto& id : QRegularExpression(R"(rabbit:\d+x\d+:(\d+))").globalMatch(page))
            QVERIFY(practice.contains(id.captured(1).toULongLong()));

        // The teacher's command plays an appeal against the same opponent.
        QStringList appeal = run.out.section("warren ", -1).trimmed().split(' ');
        appeal.last() = folder + "/a.py";
        const QJsonObject again = runWarren(appeal + QStringList{"--format", "json"}).json();
        const QJsonValue marked = gradeClass("rabbit", folder, terms).json()["students"][0];
        QCOMPARE(again["opponent"], "champion");
        QCOMPARE(again["steps"], marked["steps"]);
        QCOMPARE(again["losses"][0], marked["losses"][0]);
    }

    void aHandoutsMarkStaysInScaleAndItsTestsAddUp() {
        const QStringList grade{"grade", "puzzle-handout", "--player",
                                sourcePath("tests/data/handouts/puzzle/plain")};
        const QString weights = "start=10,forward=15,backward=15,left=15,right=15,walls=10,tiles="
                                "10,shape=10,walkthrough=";
        QCOMPARE(runWarren(grade + QStringList{"--weights", weights + "10", "--format", "json"})
                     .json()["mark"],
                 110);
        VERIFY_HAS(runWarren(grade + QStringList{"--weights", weights + "100"}).err,
                   "extra credit");
        const QJsonObject results =
            runWarren(grade + QStringList{"--points", "10", "--weights", "walls=2,tiles=4",
                                          "--format", "gradescope"})
                .json();
        double sum = 0;
        for (const QJsonValue test : results["tests"].toArray())
            sum += test["score"].toDouble();
        QCOMPARE(sum, 11);
        QCOMPARE(results["score"], 11);
    }

    void workThatNeedsAHandCheckHasNoMarkUntilItIsChecked() {
        const Assignment handout = Assignment::named("demon-handout");
        Checklist checklist{{}, handout.info().requirements};
        for (const Requirement& requirement : std::as_const(checklist.requirements))
            checklist.findings.append(Finding{requirement.name});
        checklist.findings[0].result = Finding::Result::ByHand;
        QCOMPARE(markOf(Result::of(checklist), handout.scheme), std::nullopt);
        QVERIFY(markOf(Result::of(checklist.settled({{checklist.findings[0].name, {true}}})),
                       handout.scheme) >= 100);
    }

    void aLeaguesOnlyFoxIsNamedAfterItsStudent() {
        const Run run = runWarren({"league",
                                   folderOf({{"rabbits/ann/rabbit.py", pythonRabbit("pass")},
                                             {"foxes/bea/fox.py", pythonFox("pass")}}),
                                   "--games", "2"});
        VERIFY_HAS(run.out, "bea");
        QCOMPARE(column(gradeClass("rabbit", folderOf({{"lab/fox.py", pythonRabbit("pass")},
                                                       {"lab/lee.py", pythonRabbit("pass")}}))
                            .json(),
                        "student"),
                 (QStringList{"fox", "lee"}));
    }
};

WARREN_TEST(DefaultMarksTest)

} // namespace warren::test

#include "DefaultMarksTest.moc"
