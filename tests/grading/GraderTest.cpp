#include "grading/batch/Grader.h"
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
        QCOMPARE((Marking{100, Marking::Scale::SquareRoot}.markOf(grade)), 90.0);
        QCOMPARE((Marking{10}.markOf(grade)), 8.19);
    }

    void everyLossIsInTheCausesTheCurveAndTheMap() {
        const Cancel never;
        for (const char* name : {"rabbit", "rabbit-matuszek"}) {
            const GameType& game = catalog::game(name);
            const Grade grade = Grader({&game, {9, 14}, 5, 3000}, 3, never).grade({game, 0}).grade;
            for (const auto& counts : {grade.causes, grade.histogram, grade.map.values()})
                QCOMPARE(std::accumulate(counts.begin(), counts.end(), qint64{0}),
                         grade.games - grade.wins);
            QCOMPARE(toJson({gradeFromJson(toJson({grade, {}}, {}), grade.batch), {}}, {}),
                     toJson({grade, {}}, {}));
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
        VERIFY_HAS(toText(grader.grade(Contestant::best(game), Contestant(game, 1)), {}),
                   "better, by more than chance");
        VERIFY_HAS(toText(grader.grade({game, 1}, Contestant(game, 1)), {}), "equally well");
    }

    void cancellingEndsAHugeBatch() {
        Cancel cancel;
        const GameType& game = catalog::game("rabbit");
        const Grader grader({&game, {22, 22}, 1, Batch::mostGames}, 2, cancel);
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            grader.grade(Contestant::best(game), {}, [&](const Grading&) { cancel.request(); }));
    }
};

WARREN_TEST(GraderTest)

} // namespace warren::test

#include "GraderTest.moc"
