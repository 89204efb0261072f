#include "grading/batch/Grader.h"
#include "classroom/assess/Result.h"
#include "games/Catalog.h"
#include "grading/reports/GradeReport.h"
#include "support/Suite.h"

#include <numeric>

namespace warren::test {

class GraderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void intervalIsWilsons() {
        QVERIFY(std::abs(wilsonInterval(81, 263).low - 0.2553) < 1e-4);
        QVERIFY(std::abs(wilsonInterval(81, 263).high - 0.3662) < 1e-4);
        QCOMPARE(wilsonInterval(0, 20).low, 0.0);
        QVERIFY(std::abs(wilsonInterval(0, 20).high - 0.1611) < 1e-4);
    }

    void signTestIsExact() {
        QCOMPARE(chanceOfSplit(0, 0), 1.0);
        QVERIFY(std::abs(chanceOfSplit(8, 2) - 112.0 / 1024) < 1e-9);
        QVERIFY(std::abs(chanceOfSplit(500'980, 499'020) - 0.05) < 1e-3);
    }

    void squareRootMarkRoundsThePercentageDownFirst() {
        Grade grade({&catalog::game("rabbit"), {22, 22}}, "test");
        grade.games = 1000;
        grade.wins = 819;
        QCOMPARE(markOf(Result::of(ComparedGrade{grade, {}}), {100, MarkScheme::Scale::SquareRoot}),
                 90.0);
        QCOMPARE(markOf(Result::of(ComparedGrade{grade, {}}), {10}), 8.19);
    }

    void everyLossIsInTheCausesTheCurveAndTheMap() {
        const Cancel never;
        for (const char* name : {"rabbit", "rabbit-matuszek"}) {
            const GameType& game = catalog::game(name);
            const Grade grade = Grader({&game, {9, 14}, 5, 3000}, 3, never).grade({game, 0}).grade;
            for (const auto& counts : {grade.causes, grade.histogram, grade.map.values()})
                QCOMPARE(std::accumulate(counts.begin(), counts.end(), qint64{0}),
                         grade.games - grade.wins);
            QCOMPARE(toJson({gradeFromJson(toJson({grade, {}}), grade.batch), {}}),
                     toJson({grade, {}}));
        }
    }

    void failingAtEverySizeIsNotAssumingTheSize() {
        Grade grade({&catalog::game("rabbit"), {22, 22}}, "test");
        grade.games = 100;
        grade.checks = {{{15, 13}, 50, 0, 45, {}}};
        QVERIFY(grade.breaksAtOtherSizes());
        grade.faults = 57;
        QVERIFY(!grade.breaksAtOtherSizes());
    }

    void aLowerCostIsAGain() {
        const Cancel never;
        const GameType& game = catalog::game("demon");
        const Grader grader({&game, {5, 5}, 1, 300}, 2, never);
        VERIFY_HAS(toText(grader.grade(ComputerPlayer::best(game), ComputerPlayer(game, 1))),
                   "really better");
        VERIFY_HAS(toText(grader.grade({game, 1}, ComputerPlayer(game, 1))), "equally well");
    }

    void levelsArePlayedInTurn() {
        const Cancel never;
        for (const GameType* game : catalog::games()) {
            QList<Board> levels{
                {"tiny", game->info().name + '\n' + game->levelBody(*game->deal({5, 6}, 1))},
                {game->info().name + ":9x8:3"}};
            for (int number = 0; number < game->info().levels.size(); ++number)
                levels.append(catalog::level(*game, number));
            const ComputerPlayer player(*game, 0);
            const Grade grade =
                Grader(Batch::onLevels(*game, levels), 2, never).grade(player).grade;
            qint64 steps = 0;
            for (const Board& level : levels)
                steps += catalog::replay(player.play(level)).end().outcome().steps;
            QCOMPARE(grade.games, levels.size());
            QCOMPARE(grade.steps, steps);
            QVERIFY(grade.checks.isEmpty());
        }
        VERIFY_HAS(errorOf([] { Batch::onLevels(catalog::game("demon"), {{"puzzle:classic"}}); }),
                   "is a level of Force Field");
    }

    void aWalkthroughForOneRoomIsKnownAndGradedThere() {
        const Cancel never;
        const GameType& game = catalog::game("puzzle");
        const auto walker = [&](const QByteArray& body) {
            return ComputerPlayer::named(
                game,
                scratchFile("one room/w.py",
                            "class W(Puzzle):\n    def walkthrough(self):\n        " + body),
                true, never);
        };
        const Board classic{"puzzle:classic"};
        const ComputerPlayer fixed =
            walker("self.moveForward(); self.moveForward(); self.moveLeft(); self.moveRight()");
        QVERIFY(isWrittenFor(fixed, classic, never));
        QVERIFY(!isWrittenFor(fixed, {"puzzle:spiral"}, never));
        VERIFY_HAS(toText(Grader(Batch::onLevels(game, {classic}), 1, never).grade(fixed)),
                   "Solved in 1 of 1 games: 100.00%\n");
        QVERIFY(!isWrittenFor(walker("while True: [self.moveForward, self.moveBackward, "
                                     "self.moveLeft, self.moveRight][self.randomInt(0, 3)]()"),
                              classic, never));
    }

    void aLossIsNamedForWhatHappened() {
        const auto causeOf = [](const QString& field, const QString& move) {
            const GameType& game = catalog::game("rabbit");
            Timeline hunt = catalog::replay({{"field", "rabbit\n" + field}});
            hunt.append({static_cast<Action>(game.info().actions.indexOf(move))});
            return hunt.end().isOver() ? game.scoring().terms().causes[hunt.end().outcome().cause]
                                       : QString();
        };
        const QString open = "..#..\n..RF.\n.....";
        VERIFY_HAS(causeOf(open, "east"), "Ran into");
        VERIFY_HAS(causeOf(open, "stay"), "Stood still");
        VERIFY_HAS(causeOf(open, "north"), "Bumped");
        VERIFY_HAS(causeOf(open, "south"), "Hopped next to");
        VERIFY_HAS(causeOf("RF...\n.....\n.....", "south"), "Cornered");
        VERIFY_HAS(causeOf("R....\n..F..\n.....", "east"), "never saw");
    }

    void theFirstEstimateComesAfterAFewGames() {
        const Cancel never;
        const GameType& game = catalog::game("rabbit");
        qint64 first = 0;
        Grader({&game, {22, 22}, 1, 1000}, 1, never)
            .grade({game, 0}, {}, [&](const ComparedGrade& soFar) {
                first = first == 0 ? soFar.grade.games : first;
            });
        QCOMPARE(first, 10);
    }

    void cancellingEndsAHugeBatch() {
        Cancel cancel;
        const GameType& game = catalog::game("rabbit");
        const Grader grader({&game, {22, 22}, 1, Batch::mostGames}, 2, cancel);
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 grader.grade(ComputerPlayer::best(game), {},
                                              [&](const ComparedGrade&) { cancel.request(); }));
    }
};

WARREN_TEST(GraderTest)

} // namespace warren::test

#include "GraderTest.moc"
