#include "games/Catalog.h"
#include "games/puzzle/Generator.h"
#include "games/puzzle/Solver.h"
#include "games/puzzle/Walk.h"
#include "programs/ComputerPlayer.h"
#include "support/Suite.h"

namespace warren::test {

class PuzzleTest : public QObject {
    Q_OBJECT

    static bool someWalkSolves(const puzzle::Puzzle& from, int moves) {
        return from.isSolved() ||
               (moves > 0 && std::any_of(puzzle::allSteps.begin(), puzzle::allSteps.end(),
                                         [&](puzzle::Step step) {
                                             puzzle::Puzzle next = from;
                                             return next.move(step) &&
                                                    someWalkSolves(next, moves - 1);
                                         }));
    }

    static Outcome played(const Board& board, const QString& player) {
        return catalog::replay(
                   ComputerPlayer::named(catalog::game("puzzle"), player, true, Cancel())
                       .play(board))
            .end()
            .outcome();
    }

private Q_SLOTS:
    void classicRoomFollowsTheHandout() {
        puzzle::Puzzle room = puzzle::modelOf(*catalog::start({"puzzle:classic"}));
        QCOMPARE(room.walkthrough().size(), 4U);
        QVERIFY(!room.moveBackward());
        QCOMPARE(room.moveCount(), 0);
        QVERIFY(room.moveForward() && room.isRedOn() && !room.isYellowOn());
        QVERIFY(room.moveForward() && !room.isSolved());
        QVERIFY(room.moveLeft() && room.moveRight() && room.isSolved());
    }

    void pillarsHasParSeven() {
        QCOMPARE(catalog::start(catalog::boardInFile(sourcePath("tests/data/pillars.puzzle")))
                     ->outcome()
                     .figure,
                 7);
    }

    void solverAgreesWithBruteForce() {
        for (Seed seed = 0; seed < 1000; ++seed) {
            const puzzle::Puzzle room(puzzle::generate({3, 3 + static_cast<int>(seed % 2)}, seed));
            const int par = puzzle::parOf(room.level());
            QVERIFY(someWalkSolves(room, par) && !someWalkSolves(room, par - 1));
        }
    }

    void everyRoomNeedsADetourAndBothPlayersGetOut() {
        Random random(4);
        for (Seed seed = 0; seed < 2000; ++seed) {
            const int most = seed % 100 == 0 ? 32 : 8;
            const Board board{
                GameId{"puzzle", {random.randomInt(3, most), random.randomInt(3, most)}, seed}
                    .text()};
            const Outcome best = played(board, "solver");
            QVERIFY(best.won && best.steps == best.figure);
            QVERIFY(best.figure >
                    puzzle::plainWalk(puzzle::modelOf(*catalog::start(board)).level()));
            QVERIFY2(played(board, "explorer").won, qPrintable(board.id));
        }
    }

    void explorerCannotSeeUntriedTiles() {
        const auto firstMove = [](const QString& rows) {
            return ComputerPlayer(catalog::game("puzzle"), 1)
                .play({"test", "puzzle\non: red\n" + rows})
                .moves[0];
        };
        QCOMPARE(firstMove("...\n...\nr.."), firstMove("...\n...\n..r"));
    }

    void levelsAndDifficultiesRise() {
        const GameInfo& info = catalog::game("puzzle").info();
        QList<int> pars;
        for (const QString& level : info.levels)
            pars.append(played({"puzzle:" + level}, "explorer").figure);
        QCOMPARE(pars.size(), 12);
        QVERIFY(std::is_sorted(pars.begin(), pars.end()));
        int easier = 0;
        for (const GameInfo::Preset& preset : info.presets) {
            int total = 0;
            for (Seed seed = 0; seed < 100; ++seed)
                total += puzzle::parOf(puzzle::generate(preset.size, seed));
            QVERIFY(total > std::exchange(easier, total) * 3 / 2);
        }
    }
};

WARREN_TEST(PuzzleTest)

} // namespace warren::test

#include "PuzzleTest.moc"
