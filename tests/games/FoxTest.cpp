#include "games/Catalog.h"
#include "games/RecordFile.h"
#include "games/rabbit/Hunt.h"
#include "programs/ComputerPlayer.h"
#include "support/Suite.h"

namespace warren::test {

/// The second seat, with built-in players and people in it.
class FoxTest : public QObject {
    Q_OBJECT

    static ComputerPlayer builtIn(const char* game, const QString& name) {
        return ComputerPlayer::named(catalog::game(game), name, true, Cancel());
    }

    static Timeline byHand(const QString& id, const std::optional<PlayerId>& opponent) {
        return catalog::replay({.board = {id}, .opponent = opponent});
    }

    static Timeline reopened(const Timeline& timeline) {
        recordfile::save(scratchPath("fox.warren"), timeline.record());
        return recordfile::open(scratchPath("fox.warren"));
    }

private Q_SLOTS:
    void aHuntIsTheSameFromEitherSide() {
        const QStringList& rabbits = catalog::game("rabbit").info().players;
        for (int round = 0; round < 24; ++round) {
            const ComputerPlayer rabbit = builtIn("rabbit", rabbits[round % 4]);
            const ComputerPlayer fox = builtIn("fox", round < 16 ? "given" : "champion");
            const QString field = QString(":7x8:%1").arg(round);
            const Timeline fled = catalog::replay(rabbit.facing(fox).play({"rabbit" + field}));
            const Timeline chased = catalog::replay(fox.facing(rabbit).play({"fox" + field}));
            QCOMPARE(chased.record().moves, fled.record().moves);
            QCOMPARE(chased.end().outcome().won, !fled.end().outcome().won);
            QCOMPARE(reopened(chased).record(), chased.record());
            QCOMPARE(reopened(fled).record(), fled.record());
        }
    }

    void theGivenFoxCatchesWhatTheOriginalDid() {
        int checked = 0;
        for (const QStringList& row : referenceRows("totals.csv")) {
            if (row[1] != "22x22" || row[3] != "10000" || row[0] != "dodger")
                continue;
            const QJsonObject grade = gradeOf("fox", "given", row[3].toInt());
            QCOMPARE(grade["opponent"], "dodger");
            QCOMPARE(grade["wins"].toInt(), row[3].toInt() - row[4].toInt());
            QCOMPARE(grade["steps"].toInt(), row[5].toInt());
            ++checked;
        }
        QCOMPARE(checked, 1);
    }

    void theFoxHasAGeneratorOfItsOwn() {
        const QString level = "\nseed: 4\nR..\n...\n..F";
        for (const auto& [rabbits, foxs] :
             {std::pair<Board, Board>{{"rabbit:9x9:4"}, {"fox:9x9:4"}},
              {{"a", "rabbit" + level}, {"b", "fox" + level}}}) {
            const auto fled = catalog::start(rabbits);
            const auto chased = catalog::start(foxs);
            QVERIFY(fled->briefing(playerSeat).generator != fled->briefing(opponentSeat).generator);
            QCOMPARE(chased->briefing(opponentSeat).generator,
                     fled->briefing(playerSeat).generator);
            QCOMPARE(chased->briefing(playerSeat).generator,
                     fled->briefing(opponentSeat).generator);
        }
    }

    void aFoxsLossSaysHowNearItCame() {
        const auto summaryOf = [](const QString& picture) {
            Timeline hunt = catalog::replay(
                {.board = {"level", "fox\n" + picture}, .opponent = PlayerId::builtIn("still")});
            while (!hunt.isFinished())
                hunt.append({rabbit::stayAction});
            hunt.seek(hunt.length());
            return hunt.summary();
        };
        VERIFY_HAS(summaryOf("R..\n..F\n..."), "never saw it");
        VERIFY_HAS(summaryOf("R.F\n...\n..."), "never had it within reach");
        VERIFY_HAS(summaryOf("RF.\n...\n..."), "let it go");
    }

    void aBuiltInOpponentAnswersAPersonAfterUndoAndResuming() {
        const Record played =
            builtIn("rabbit", "still").facing(builtIn("fox", "champion")).play({"rabbit:14x14:3"});
        QVERIFY(played.length() > 6);
        Timeline hunt = byHand("rabbit:14x14:3", PlayerId::builtIn("champion"));
        hunt.append({rabbit::stayAction});
        hunt.append({0});
        hunt.seek(2);
        hunt.act({rabbit::stayAction});
        hunt = reopened(hunt);
        while (!hunt.isFinished())
            hunt.append({rabbit::stayAction});
        QCOMPARE(hunt.record().moves, played.moves);
    }

    void twoPeopleTakeTurns() {
        Timeline hunt = byHand("fox:9x9:1", PlayerId());
        QVERIFY(hunt.awaitsOpponent());
        hunt.append({rabbit::stayAction});
        QVERIFY(!hunt.awaitsOpponent());
        hunt.append({2});
        QCOMPARE(hunt.length(), 2);
        QVERIFY(reopened(hunt).awaitsOpponent());
        QCOMPARE(reopened(hunt).record().opponent, std::optional(PlayerId()));
    }

    void aForfeitEndsTheHuntUntilItIsUndone() {
        Timeline hunt = byHand("rabbit:9x9:1", PlayerId::program("Fox.java"));
        hunt.append({rabbit::stayAction});
        hunt.forfeit({Fault::Kind::Crash, "It broke."});
        hunt = reopened(hunt);
        QVERIFY(hunt.isFinished() && hunt.end().outcome().won);
        QCOMPARE(hunt.record().opponentFault.value_or(Fault()).message, "It broke.");
        hunt.act({rabbit::stayAction});
        QVERIFY(hunt.awaitsOpponent() && !hunt.record().opponentFault);
    }

    void onlyAChosenOpponentNeedsTheNewerFormat() {
        reopened(byHand("rabbit:9x9:1", std::nullopt));
        VERIFY_HAS(textOf(scratchPath("fox.warren")), "\"version\": 1");
        const Timeline hunt = recordfile::open(sourcePath("tests/data/v2/forfeit.warren"));
        QCOMPARE(hunt.record().opponent, std::optional(PlayerId::program("fox.py")));
        QCOMPARE(hunt.end().outcome().won, true);
        VERIFY_HAS(hunt.record().opponentFault.value_or(Fault()).text(), "fox.py, line 3");
    }

    void badOpponentsInRecordsAreRefused() {
        const auto errorFor = [](const QByteArray& fields) {
            return errorOf([&] {
                recordfile::open(scratchFile(
                    "bad.warren", R"({"format": "warren-record", "version": 2, )" + fields + '}'));
            });
        };
        VERIFY_HAS(errorFor(R"("id": "puzzle:classic", "opponent": "x", "moves": [])"),
                   "no choice of opponent");
        VERIFY_HAS(errorFor(R"("id": "rabbit:9x9:1", "opponent": "x", "moves": ["forfeit"])"),
                   "only an opponent can forfeit");
        VERIFY_HAS(errorFor(R"("id": "rabbit:9x9:1", "moves": ["stay", "forfeit"])"),
                   "is not a move");
        VERIFY_HAS(errorFor(R"("id": "fox:9x9:1", "opponent": "x", "moves": ["forfeit", "stay"])"),
                   "already over");
    }
};

WARREN_TEST(FoxTest)

} // namespace warren::test

#include "FoxTest.moc"
