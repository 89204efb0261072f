#include "games/Stars.h"
#include "games/Catalog.h"
#include "games/demon/CostsBySide.h"
#include "games/demon/Search.h"
#include "games/rabbit/Hunt.h"
#include "games/rabbit/Sightings.h"
#include "programs/ComputerPlayer.h"
#include "support/Suite.h"

namespace warren::test {

/// The rules behind what the window shows of a game: stars, lessons, sightings and costs.
class StarsTest : public QObject {
    Q_OBJECT

    static Timeline played(const Board& board, const QString& player) {
        const GameType& game = catalog::gameOf(board);
        return catalog::replay(
            ComputerPlayer(game, static_cast<int>(game.info().players.indexOf(player)))
                .play(board));
    }

private Q_SLOTS:
    void starsGoByThePar() {
        for (const auto& [effort, par, stars] : {std::tuple{3, 4, 3},
                                                 {4, 4, 3},
                                                 {5, 4, 2},
                                                 {8, 4, 2},
                                                 {9, 4, 1},
                                                 {30, 20, 2},
                                                 {31, 20, 1}})
            QCOMPARE(starsFor(effort, par), stars);
        QCOMPARE(starsFor(99, std::nullopt), 3);
        for (const auto& [id, par] :
             {std::pair{"puzzle:classic", 4}, {"demon:classic", 6}, {"rabbit:stillness", 19}})
            QCOMPARE(parOn(catalog::gameOf({id}), *catalog::start({id})), par);
    }

    /// A built-in rabbit learns of a hunt only by looking, so the champion's escape is the proof.
    void eachFieldIsWonFromWhatTheRabbitSeesAndNotByDoingNothing() {
        const GameType& game = catalog::game("rabbit");
        QCOMPARE(game.info().levels.size(), 10);
        QSet<QString> lessons;
        for (int number = 0; number < game.info().levels.size(); ++number) {
            const Board field = catalog::level(game, number);
            QVERIFY2(played(field, "champion").end().outcome().won, qPrintable(field.id));
            QVERIFY2(!played(field, "still").end().outcome().won, qPrintable(field.id));
            const bool teachesDodging = number < 3 || field.id == "rabbit:gap";
            QCOMPARE(played(field, "dodger").end().outcome().won, teachesDodging);
            lessons.insert(catalog::lessonOf(field));
        }
        QVERIFY(lessons.size() == 10 && !lessons.contains(QString()));
    }

    void aBareRabbitIsStillAGeneratedField() {
        QVERIFY(catalog::boardWithId("rabbit").id.startsWith("rabbit:22x22:"));
        QVERIFY(catalog::boardWithId("rabbit-matuszek").id.startsWith("rabbit-matuszek:20x20:"));
        VERIFY_HAS(errorOf([] { catalog::boardWithId("rabbit:nowhere"); }), "Try rabbit:22x22:1.");
    }

    void theLastSightingStaysWhereItWasAndAges() {
        const Timeline hunt = played({"rabbit:aside"}, "dodger");
        const auto after = [&](int moves) {
            return rabbit::lastSighting(rabbit::modelOf(hunt.start()), hunt.record().moves, moves)
                .value_or(rabbit::Sighting{{}, {}, -1});
        };
        for (int step = 0; step < 3; ++step) {
            QCOMPARE(after(2 * step).stepsAgo, step);
            QCOMPARE(after(2 * step).fox, rabbit::modelOf(hunt.start()).fox().cell());
        }
    }

    void theLedgerAddsUpToTheScore() {
        for (const char* id : {"demon:twisted", "demon:5x5:1", "demon:8x8:2"}) {
            const Timeline search = played({id}, "random");
            for (const int count : {0, search.length() / 2, search.length()}) {
                int total = 0;
                for (const auto& room : demon::costsBySide(demon::modelOf(search.start()),
                                                           search.record().moves, count))
                    total += room[0] + room[1] + room[2] + room[3];
                QCOMPARE(total, demon::costIn(search.at(count)->outcome()));
            }
        }
    }

    void aDragNeverTakesAwayWhatItPlaced() {
        Random random(9);
        for (const GameType* game : catalog::games()) {
            const QString heading = LevelText::heading(game->info().name, "Test");
            QString body = game->blankLevel({5, 5});
            for (int round = 0; round < 200; ++round) {
                const EditorClick stroke{
                    random.nextInt(static_cast<int>(game->info().tools.size())),
                    {random.nextInt(5), random.nextInt(5)},
                    {0, 1},
                    true};
                body = game->edited(LevelText(heading + body), stroke);
                QCOMPARE(game->edited(LevelText(heading + body), stroke), body);
            }
        }
    }
};

WARREN_TEST(StarsTest)

} // namespace warren::test

#include "StarsTest.moc"
