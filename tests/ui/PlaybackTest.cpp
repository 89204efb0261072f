#include "ui/play/Playback.h"
#include "games/Catalog.h"
#include "programs/ComputerPlayer.h"
#include "support/Suite.h"
#include "ui/play/Assistance.h"

namespace warren::test {

/// The Controller's rules, with no window and no timer.
class PlaybackTest : public QObject {
    Q_OBJECT

    using Reply = Playback::Reply;
    using Effect = Assistance::Effect;

    static Timeline byHand(const QString& id) { return catalog::replay({{id}}); }
    static Timeline watched(const QString& id) {
        return catalog::replay(ComputerPlayer(catalog::gameOf({id}), 0).play({id}));
    }

    static void finish(Playback& playback) {
        while (playback.advance(3)) {
        }
    }

private Q_SLOTS:
    void itStepsRunsAndEndsOnce() {
        Playback playback(watched("rabbit:22x22:2"));
        playback.step();
        finish(playback);
        QCOMPARE(playback.timeline().cursor(), 1);
        QVERIFY(!playback.takeEnding());
        QCOMPARE(playback.act({{0}}), Reply::Refused);
        playback.run();
        QVERIFY(playback.isRunning());
        finish(playback);
        QVERIFY(!playback.isRunning() && playback.takeEnding() && !playback.takeEnding());
        playback.run();
        QCOMPARE(playback.timeline().cursor(), 0);
    }

    void onlyAPlayedGameHasAnEnding() {
        for (const auto origin : {Playback::Origin::Placeholder, Playback::Origin::Alternative}) {
            Playback playback(watched("rabbit:22x22:2"), origin);
            playback.seek(INT_MAX);
            QVERIFY(!playback.takeEnding());
        }
    }

    void aMoveInMidAnimationFollowsOn() {
        Playback playback(byHand("rabbit:22x22:1"));
        QCOMPARE(playback.act({{8}}), Reply::Made);
        QCOMPARE(playback.act({{8}}), Reply::Made);
        QCOMPARE(playback.timeline().length(), 4);
    }

    void aBranchIsTheGameThatItsMovesWouldMake() {
        Random random(3);
        for (const char* id : {"rabbit:9x9:1", "rabbit-matuszek:9x9:1", "puzzle:5x5:1"}) {
            Playback playback(byHand(id));
            int branches = 0;
            for (int round = 0; round < 300; ++round) {
                if (playback.canUndo() && random.nextInt(3) == 0)
                    playback.undo();
                branches += playback.act({{random.nextInt(4)}}) == Reply::Branched ? 1 : 0;
                finish(playback);
                QCOMPARE(catalog::replay(playback.timeline().record()).record(),
                         playback.timeline().record());
            }
            QVERIFY(branches > 20);
        }
    }

    void aGameWithNoUndoReturnsToItsEnd() {
        Playback playback(byHand("demon:classic"));
        playback.act({{0}, {1}});
        playback.seek(1);
        QVERIFY(!playback.canUndo());
        QCOMPARE(playback.act({{2}}), Reply::Returned);
        QVERIFY(playback.timeline().atEnd() && playback.timeline().length() == 2);
    }

    void watchingRevealsAndPlayingHides() {
        Assistance assistance(true);
        Timeline game = watched("rabbit:22x22:2");
        assistance.begin(game.record());
        QVERIFY(assistance.isRevealed());
        QCOMPARE(assistance.show(game), Effect());
        game.seek(1);
        QCOMPARE(assistance.show(game), (Effect{false, true}));
        QCOMPARE(assistance.show(game), Effect());

        game = byHand("rabbit:22x22:3");
        assistance.begin(game.record());
        QCOMPARE(assistance.show(game), Effect());
        QCOMPARE(assistance.act(false, game), Effect());
        QCOMPARE(assistance.act(true, game), (Effect{true, false}));
        QCOMPARE(assistance.setRevealed(true, game), (Effect{true, true}));
    }

    void aPuzzleIsSpoiltOnlyByWatchingIt() {
        Assistance assistance(false);
        Timeline game = byHand("puzzle:classic");
        const GameInfo& info = game.game().info();
        assistance.begin(game.record());
        QCOMPARE(assistance.act(true, game), Effect());
        QCOMPARE(assistance.help(game), (Effect{true, false}));
        QVERIFY(!assistance.startsAssisted(info, {"puzzle:classic"}, true));
        game = watched("puzzle:classic");
        assistance.begin(game.record());
        QVERIFY(!assistance.startsAssisted(info, {"puzzle:classic"}, false));
        game.seek(1);
        assistance.show(game);
        QVERIFY(assistance.startsAssisted(info, {"puzzle:classic"}, false));
        QVERIFY(!assistance.startsAssisted(info, {"puzzle:pair"}, false));
    }
};

WARREN_TEST(PlaybackTest)

} // namespace warren::test

#include "PlaybackTest.moc"
