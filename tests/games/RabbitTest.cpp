#include "games/Catalog.h"
#include "games/rabbit/EscapeSearch.h"
#include "games/rabbit/Hunt.h"
#include "grading/batch/Grader.h"
#include "support/Suite.h"

namespace warren::test {

class RabbitTest : public QObject {
    Q_OBJECT

    static Grade grade(const QString& game, const QString& player, Size size, qint64 games) {
        const Cancel never;
        const GameType& type = catalog::game(game);
        return Grader({&type, size, 77, games}, 2, never)
            .grade(ComputerPlayer::named(type, player, true, never))
            .grade;
    }

    static Timeline hunt(const QString& field, const std::vector<Action>& actions) {
        Timeline timeline = catalog::replay({{"test", "rabbit\n" + field}});
        for (const Action action : actions)
            timeline.append({action});
        return timeline;
    }

private Q_SLOTS:
    void directionsTurnByAnyInteger() {
        using rabbit::Direction;
        QCOMPARE(Direction::NORTH.rotate(-1), Direction::NORTHWEST);
        QCOMPARE(Direction::EAST.rotate(INT_MAX), Direction::NORTHEAST);
        QCOMPARE(Direction::EAST.rotate(INT_MIN), Direction::EAST);
        QCOMPARE(Direction::NORTH.getDeltaY(), 1);
        QCOMPARE(QString(Direction::SOUTHWEST.toString()), "southwest");
    }

    void lookingFromAConstructorSaysSo() {
        struct Hasty : rabbit::Player {
            Hasty() { look(rabbit::Direction::NORTH); }
            rabbit::Decision decide() override { return rabbit::stay; }
        };
        QVERIFY_THROWS_EXCEPTION(std::logic_error, Hasty());
    }

    void aMoveIntoABushIsAStep() {
        const Timeline timeline = hunt("R#F\n.#.\n.#.", {rabbit::Direction::EAST.index()});
        QCOMPARE(rabbit::modelOf(timeline.end()).rabbit().cell(), (Cell{3, 1}));
        QCOMPARE(timeline.end().outcome().steps, 1);
    }

    void lossesHaveTheirCauses() {
        using rabbit::Hunt;
        QCOMPARE(hunt("...\nRF.\n...", {2}).end().outcome().cause, Hunt::RanIntoFox);
        QCOMPARE(hunt("....\n.RF.\n....", {8}).end().outcome().cause, Hunt::StoodStill);
        QCOMPARE(hunt("..F\nR..\n...", {2}).end().outcome().cause, Hunt::Unseen);
    }

    void onlyMatuszeksFoxGetsTheLastMove() {
        for (const auto& [game, moves] : {std::pair{"rabbit", 199}, {"rabbit-matuszek", 200}})
            QCOMPARE(ComputerPlayer(catalog::game(game), 1)
                         .play({"test", QString(game) + "\nR#F\n.#.\n.#."})
                         .length(),
                     moves);
    }

    void everySizeDealsAValidField() {
        Random random(1);
        for (int round = 0; round < 4000; ++round) {
            const auto rules = round % 2 == 0 ? rabbit::Rules::Burch : rabbit::Rules::Matuszek;
            const auto field = rabbit::Field::deal(
                rules, {random.randomInt(5, 30), random.randomInt(5, 30)}, seedOfGame(2, round));
            QVERIFY(field.rabbit != field.fox && !field.isBush(field.rabbit) &&
                    !field.isBush(field.fox));
            QCOMPARE(std::ssize(field.bushes),
                     (field.size().rows - 2) * (field.size().columns - 2) / 20);
        }
    }

    void aRescueEscapesFromTheLastChance() {
        for (const char* game : {"rabbit", "rabbit-matuszek"}) {
            for (int index = 0; index < 100; ++index) {
                const Board board{GameId{game, {12, 12}, seedOfGame(3, index)}.text()};
                Timeline lost = catalog::replay(ComputerPlayer(catalog::game(game), 0).play(board));
                if (lost.end().outcome().won)
                    continue;
                const auto rescue =
                    rabbit::findEscape(rabbit::modelOf(lost.start()), lost.record().moves);
                QCOMPARE(rescue.verdict, rabbit::EscapeResult::Verdict::Possible);
                QVERIFY(catalog::replay({board, PlayerId::program("rescue"), rescue.moves})
                            .end()
                            .outcome()
                            .won);
                QVERIFY(std::equal(rescue.moves.begin(), rescue.moves.begin() + rescue.lastChance,
                                   lost.record().moves.begin()));
                // A turn later, the search has to go back to the same chance.
                std::vector<Move> further = lost.record().moves;
                further.resize(std::min(lost.length(), rescue.lastChance + 2));
                QCOMPARE(rabbit::findEscape(rabbit::modelOf(lost.start()), further).lastChance,
                         rescue.lastChance);
            }
        }
    }

    void aDeadEndCannotBeSaved() {
        QCOMPARE(
            rabbit::findEscape(rabbit::modelOf(hunt("####\nR..F\n####", {}).start()), {}).verdict,
            rabbit::EscapeResult::Verdict::Impossible);
    }

    void championReachesItsTargets() {
        QVERIFY(grade("rabbit", "champion", {22, 22}, 10'000).rate() >= 0.9995);
        QVERIFY(grade("rabbit", "champion", {15, 13}, 10'000).rate() >= 0.995);
        QVERIFY(grade("rabbit", "champion", {25, 25}, 10'000).rate() >= 0.9995);
        QVERIFY(grade("rabbit-matuszek", "champion", {20, 20}, 5'000).rate() >= 0.999);
    }

    void championPlaysAnySize() {
        for (const char* game : {"rabbit", "rabbit-matuszek"})
            for (const Size size : {Size{5, 5}, {5, 90}, {256, 256}})
                QVERIFY(grade(game, "champion", size, 20).wins >=
                        grade(game, "dodger", size, 20).wins);
    }

    void matuszeksRandomRabbitMatchesTheOriginalsRate() {
        // Three standard errors of the difference between two samples of a million.
        QVERIFY(std::abs(grade("rabbit-matuszek", "random", {20, 20}, 1'000'000).wins - 7407) <
                364);
    }
};

WARREN_TEST(RabbitTest)

} // namespace warren::test

#include "RabbitTest.moc"
