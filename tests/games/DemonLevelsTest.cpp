#include "games/Catalog.h"
#include "games/Stars.h"
#include "games/demon/Search.h"
#include "support/Suite.h"

namespace warren::test {

/// In each of Demon Hunt's first levels, the clue earns three stars and luck rarely does.
class DemonLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thinkingBeatsLuck_data() {
        // This is the most that a player pays who reasons from the clue, and whose every guess is
        // wrong.
        QTest::addColumn<int>("worstWithClue");
        for (const auto& [level, cost] : {std::pair{"straight", 0},
                                          {"either", 5},
                                          {"corridor", 10},
                                          {"bends", 13},
                                          {"risk", 3},
                                          {"stairs", 7},
                                          {"coil", 0},
                                          {"square", 2},
                                          {"chutes", 6},
                                          {"detour", 6}})
            QTest::newRow(level) << cost;
    }

    void thinkingBeatsLuck() {
        QFETCH(const int, worstWithClue);
        const Board board{QString("demon:") + QTest::currentDataTag()};
        QVERIFY(!catalog::lessonOf(board).isEmpty());
        const auto start = catalog::start(board);
        const Par par = parOn(catalog::gameOf(board), *start);
        QVERIFY2(par >= worstWithClue, qPrintable(QString::number(par.value_or(-1))));
        Random random(27);
        int lucky = 0;
        for (int game = 0; game < 1000; ++game) {
            const auto guesser = start->clone();
            while (!guesser->isOver() && guesser->outcome().figure <= par)
                guesser->apply(
                    demon::Choice{demon::Choice::Beam, demon::allSides[random.nextInt(4)]}
                        .action());
            lucky += guesser->outcome().figure <= par ? 1 : 0;
        }
        QVERIFY2(lucky < 50, qPrintable(QString::number(lucky)));
    }
};

WARREN_TEST(DemonLevelsTest)

} // namespace warren::test

#include "DemonLevelsTest.moc"
