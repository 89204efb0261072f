#include "games/Catalog.h"
#include "games/RecordFile.h"
#include "programs/ComputerPlayer.h"
#include "support/Suite.h"

namespace warren::test {

class RecordTest : public QObject {
    Q_OBJECT

    static QString stateOf(const Timeline& timeline) {
        return timeline.narration() + timeline.summary() +
               timeline.game().levelBody(timeline.now());
    }

private Q_SLOTS:
    void everyGameIsTheSameScrubbedSavedOrGraded() {
        Random random(9);
        for (const GameType* game : catalog::games()) {
            for (int round = 0; round < 24; ++round) {
                const int player = round % static_cast<int>(game->info().players.size());
                const Board board{GameId{game->info().name, {6, 7}, seedOfGame(1, round)}.text()};
                Timeline timeline = catalog::replay(ComputerPlayer(*game, player).play(board));
                QCOMPARE(game->playBuiltIn(player, catalog::start(board)),
                         timeline.end().outcome());
                QCOMPARE(game->playGenerated(player, {6, 7}, seedOfGame(1, round)),
                         timeline.end().outcome());

                const int position = random.randomInt(0, timeline.length());
                while (timeline.cursor() < position)
                    timeline.seek(timeline.cursor() + 1);
                const QString stepped = stateOf(timeline);
                timeline.seek(timeline.length());
                timeline.seek(position);
                QCOMPARE(stateOf(timeline), stepped);

                recordfile::save(scratchPath("game.warren"), timeline.record(), timeline.cursor());
                const Timeline opened = recordfile::open(scratchPath("game.warren"));
                QCOMPARE(opened.record(), timeline.record());
                QCOMPARE(stateOf(opened), stepped);
            }
        }
    }

    void aLongGameIsTheSameFromEitherSide() {
        Timeline timeline =
            catalog::replay(ComputerPlayer(catalog::game("demon"), 0).play({"demon:64x64:3"}));
        QCOMPARE(timeline.length(), 362'008);
        const auto stepped = timeline.start().clone();
        for (int move = 0; move <= 70'000; stepped->apply(timeline.record().moves[move++].action)) {
            if ((move + 1) % 8192 > 2)
                continue;
            timeline.seek(move % 2 == 0 ? timeline.length() : 0);
            timeline.seek(move);
            QCOMPARE(timeline.now().outcome(), stepped->outcome());
            QCOMPARE(timeline.narration(), timeline.game().narrator().lastMove(*stepped));
        }
    }

    void versionOneKeepsOpening() {
        const Timeline hunt = recordfile::open(sourcePath("tests/data/v1/rabbit.warren"));
        QCOMPARE(hunt.end().outcome().steps, 2);
        QCOMPARE(hunt.record().printed.value(2), "step 1\n");
        QCOMPARE(hunt.record().fault.value_or(Fault()).text(),
                 "rabbit.py, line 5: ZeroDivisionError: division by zero");
        QVERIFY(hunt.record().moves[0].note != 0);
        for (const char* name : {"rabbit-matuszek", "puzzle", "demon"})
            QVERIFY(recordfile::open(sourcePath(QString("tests/data/v1/%1.warren").arg(name)))
                        .end()
                        .outcome()
                        .won);
    }

    void badRecordsAreRefused() {
        const QByteArray good = textOf(sourcePath("tests/data/v1/rabbit.warren")).toUtf8();
        const auto errorFor = [](const QByteArray& bytes) {
            return errorOf([&] { recordfile::open(scratchFile("bad.warren", bytes)); });
        };
        for (qsizetype length = 1; length < good.size() - 2; length += 7)
            VERIFY_HAS(errorFor(good.left(length)), "cut off");
        VERIFY_HAS(errorFor(QByteArray(good).replace("\"version\": 1", "\"version\": 3")),
                   "newer Warren");
        VERIFY_HAS(errorFor("hello"), "not one of Warren's saved game files");
        const auto withMoves = [](const QByteArray& id, const QByteArray& moves) {
            return "{\"format\": \"warren-record\", \"version\": 1, \"id\": \"" + id +
                   "\", \"moves\": [" + moves + "]}";
        };
        VERIFY_HAS(errorFor(withMoves("rabbit:22x22:1", R"("stay", "south")")),
                   "Move 2 breaks the rules");
        VERIFY_HAS(errorFor(withMoves("puzzle:classic", R"("jump")")), "Move 1 breaks the rules");
        VERIFY_HAS(errorFor(withMoves("puzzle:classic",
                                      R"("forward", "forward", "left", "right", "left")")),
                   "already over");
    }
};

WARREN_TEST(RecordTest)

} // namespace warren::test

#include "RecordTest.moc"
