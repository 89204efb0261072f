#include "games/Catalog.h"
#include "games/rabbit/Animal.h"
#include "games/rabbit/Champion.h"
#include "games/rabbit/ChampionFox.h"
#include "games/rabbit/Dodger.h"
#include "games/rabbit/Rabbit.h"
#include "games/rabbit/Still.h"
#include "players/Farthest.h"
#include "players/FirstSafe.h"
#include "support/Suite.h"

namespace warren::test {

/// The champion fox, and the champion rabbit against it. The benchmark plays far more hunts.
class ChampionsTest : public QObject {
    Q_OBJECT

    struct Bag {
        int catches = 0;
        int steps = 0;
    };

    static rabbit::Model dealt(Size size, int index) {
        return rabbit::Model(
            rabbit::Field::deal(rabbit::Rules::Burch, size, seedOfGame(77, index)));
    }

    template <typename Hunted, typename Hunter>
    static rabbit::Model played(rabbit::Model model) {
        const rabbit::Field& field = model.field();
        rabbit::Animal<Hunted> hunted(field, field.rabbitRandom, model.rabbit());
        rabbit::Animal<Hunter> hunter(field, field.foxRandom, model.fox());
        while (!model.isOver())
            model.move(model.isFoxTurn() ? hunter.decide(model.foxsSight())
                                         : hunted.decide(model.rabbitsSight()));
        return model;
    }

    template <typename Hunted, typename Hunter = rabbit::ChampionFox>
    static Bag bagOf(int hunts, Size size = {22, 22}) {
        Bag bag;
        for (int index = 0; index < hunts; ++index) {
            const rabbit::Model end = played<Hunted, Hunter>(dealt(size, index));
            bag.catches += end.isCaught() ? 1 : 0;
            bag.steps += end.stepCount();
        }
        return bag;
    }

    /// What `mind` decides if all that is out of its sight is bushes, the other animal included.
    template <typename Mind>
    static rabbit::Decision blinkered(Mind& mind, const rabbit::Sight& sight) {
        Grid<rabbit::Ground> ground(sight.ground.size(), rabbit::Ground::Bush);
        for (const rabbit::Direction line : rabbit::Direction::all())
            for (Cell cell = sight.self.cell(); sight.ground[cell] == rabbit::Ground::Grass;
                 cell = cell + line.delta()) {
                ground[cell] = rabbit::Ground::Grass;
                if (cell == sight.other.cell())
                    break;
            }
        const rabbit::Entity nothing(rabbit::Entity::Kind::Bush, {});
        return mind.decide({ground, sight.self, sight.otherDirection ? sight.other : nothing,
                            sight.otherDirection, sight.stepCount});
    }

    template <typename Hunted>
    static void verifyBlinkersChangeNothing(rabbit::Model model) {
        const rabbit::Field& field = model.field();
        rabbit::Animal<Hunted> hunted(field, field.rabbitRandom, model.rabbit());
        rabbit::Animal<Hunted> huntedTwin(field, field.rabbitRandom, model.rabbit());
        rabbit::Animal<rabbit::ChampionFox> fox(field, field.foxRandom, model.fox());
        rabbit::Animal<rabbit::ChampionFox> foxTwin(field, field.foxRandom, model.fox());
        while (!model.isOver()) {
            const bool isFoxs = model.isFoxTurn();
            const rabbit::Sight sight = isFoxs ? model.foxsSight() : model.rabbitsSight();
            const rabbit::Decision decision = isFoxs ? fox.decide(sight) : hunted.decide(sight);
            QCOMPARE((isFoxs ? blinkered(foxTwin, sight) : blinkered(huntedTwin, sight)).index(),
                     decision.index());
            model.move(decision);
        }
    }

private Q_SLOTS:
    void theFoxCatchesHalfOfAllDodgers() { QVERIFY(bagOf<rabbit::Dodger>(100).catches >= 50); }

    void theFoxCatchesFourTimesAsManyOfRabbitsItWasNotTunedOn() {
        // The given fox is quick, so its rate comes from ten times the hunts.
        const int farthest = bagOf<rabbit::Farthest, rabbit::Fox>(600).catches;
        QVERIFY(10 * bagOf<rabbit::Farthest>(60).catches >= 4 * farthest);
        const int firstSafe = bagOf<rabbit::FirstSafe, rabbit::Fox>(600).catches;
        QVERIFY(10 * bagOf<rabbit::FirstSafe>(60).catches >= 4 * firstSafe);
    }

    void theFoxCatchesRabbitsThatDoNotDodge() {
        QCOMPARE(bagOf<rabbit::Still>(15).catches, 15);
        QCOMPARE(bagOf<rabbit::Rabbit>(15).catches, 15);
    }

    void theChampionsUseOnlyWhatTheySee() {
        for (int index = 0; index < 5; ++index) {
            verifyBlinkersChangeNothing<rabbit::Dodger>(dealt({22, 22}, index));
            verifyBlinkersChangeNothing<rabbit::Champion>(dealt({12, 14}, index));
        }
    }

    void theFoxPlaysAnyField() {
        QCOMPARE(bagOf<rabbit::Still>(3, {5, 5}).catches, 3);
        QCOMPARE(bagOf<rabbit::Still>(3, {5, 40}).catches, 3);
        QCOMPARE(bagOf<rabbit::Dodger>(1, {256, 256}).steps, rabbit::Game::MAX_RABBIT_STEPS);
        const auto catchesOn = [](const QString& field) {
            const auto start = catalog::start({"test", "rabbit\n" + field});
            return played<rabbit::Still, rabbit::ChampionFox>(rabbit::modelOf(*start)).isCaught();
        };
        QVERIFY(!catchesOn("F#.\n##.\n..R"));
        QVERIFY(!catchesOn("F.#.\n###.\n...R"));
        QVERIFY(catchesOn("F....\n####.\nR...."));
    }

    void theRabbitEscapesTheFox() { QVERIFY(bagOf<rabbit::Champion>(60).catches <= 1); }

    void theRabbitBeatsDodgerOnSmallFields() {
        for (const Size size : {Size{7, 7}, {9, 9}, {6, 12}}) {
            const int champions = bagOf<rabbit::Champion, rabbit::Fox>(60, size).catches;
            const int dodgers = bagOf<rabbit::Dodger, rabbit::Fox>(60, size).catches;
            QVERIFY(2 * champions < dodgers);
        }
    }

    void theRabbitDoesNotRunIntoADeadEnd() {
        const Bag bag = bagOf<rabbit::Champion, rabbit::Fox>(20, {5, 8});
        QVERIFY(bag.catches <= 5);
    }

    /// A league's yardsticks must not differ between machines. Retuning a champion changes these.
    void everyPlatformPlaysTheSameHunts() {
        QCOMPARE(bagOf<rabbit::Dodger>(20).steps, 1482);
        QCOMPARE(bagOf<rabbit::Champion>(20, {9, 9}).steps, 1027);
    }
};

WARREN_TEST(ChampionsTest)

} // namespace warren::test

#include "ChampionsTest.moc"
