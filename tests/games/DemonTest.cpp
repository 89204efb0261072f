#include "games/Catalog.h"
#include "games/demon/Champion.h"
#include "games/demon/MazeText.h"
#include "games/demon/Search.h"
#include "support/Suite.h"

namespace warren::test {

class DemonTest : public QObject {
    Q_OBJECT

    enum { Asker = 1, Champion };

    static Outcome played(const demon::Maze& maze, int player) {
        return catalog::game("demon").playBuiltIn(player, std::make_unique<demon::Search>(maze, 1));
    }

private Q_SLOTS:
    void askingAndBeamingCostAsTheHandoutSays() {
        demon::Room hall;
        const demon::Room lair(true);
        hall.setRooms(&lair, nullptr, nullptr, nullptr);
        QCOMPARE(hall.getDoor("north"), &lair);
        demon::Player player(&hall);
        QVERIFY(player.ask(demon::North) && !player.ask(demon::East));
        QCOMPARE(player.getScore(), 2);
        QVERIFY(!player.beam(demon::South) && player.room() == &hall);
        QVERIFY(player.beam(demon::North) && player.room()->hasDemon());
        QCOMPARE(player.getScore(), 5);
    }

    void generatedMazesAreConnectedAndTwoWay() {
        int extraDoors = 0;
        std::array<int, 25> demons{};
        for (Seed seed = 0; seed < 5000; ++seed) {
            const auto maze = demon::Maze::generate({5, 5}, seed);
            int doors = 0;
            for (int room = 0; room < 25; ++room) {
                for (const demon::Side side : demon::allSides) {
                    const int beyond = maze.rooms[room].doors[side];
                    doors += beyond == demon::noRoom ? 0 : 1;
                    QVERIFY(beyond == demon::noRoom ||
                            maze.rooms[beyond].doors[opposite(side)] == room);
                }
            }
            const auto distances = maze.distancesToDemon();
            QVERIFY(maze.demon != maze.start &&
                    *std::min_element(distances.begin(), distances.end()) == 0);
            extraDoors += doors / 2 - 24;
            ++demons[maze.demon];
        }
        QVERIFY(std::abs(extraDoors / (5000.0 * 16) - 0.15) < 0.005);
        QVERIFY(*std::min_element(demons.begin(), demons.end()) > 150);
    }

    void championCostsLittleMoreThanHalfOfAsker() {
        qint64 champion = 0;
        qint64 asker = 0;
        for (int index = 0; index < 10'000; ++index) {
            const auto maze = demon::Maze::generate({5, 5}, seedOfGame(9, index));
            champion += played(maze, Champion).figure;
            asker += played(maze, Asker).figure;
        }
        QVERIFY(champion * 100 <= asker * 55);
    }

    void championAlwaysFindsTheDemonAndNeverDeducesWrongly() {
        Random random(5);
        for (Seed seed = 0; seed < 2000; ++seed) {
            const Size size =
                seed < 3 ? Size{64, 64} : Size{random.randomInt(2, 8), random.randomInt(2, 8)};
            demon::Model model(demon::Maze::generate(size, seed));
            for (int actions = 0; !model.isOver();) {
                for (const demon::Advice& advice : demon::advise(model.notes())) {
                    QVERIFY(model.choose(advice.choice) || advice.odds < 1);
                    QVERIFY(++actions <= 100 * size.area());
                }
            }
        }
    }

    void twistedMazesAreSolvedToo() {
        Random random(6);
        for (int winnable = 0; winnable < 1000;) {
            demon::Maze maze;
            maze.rooms.resize(random.randomInt(2, 30));
            maze.demon = 1;
            for (auto& room : maze.rooms)
                for (int& door : room.doors)
                    door =
                        random.nextInt(2) == 0 ? random.nextInt(maze.roomCount()) : demon::noRoom;
            if (!errorOf([&] {
                     catalog::start({"test", "demon\n" + demon::writeMaze(maze)});
                 }).isEmpty())
                continue;
            ++winnable;
            QVERIFY(played(maze, Champion).won && played(maze, Asker).won);
        }
    }
};

WARREN_TEST(DemonTest)

} // namespace warren::test

#include "DemonTest.moc"
