#include "games/Catalog.h"
#include "games/demon/Search.h"
#include "support/Desk.h"
#include "ui/demon/View.h"

#include <QClipboard>
#include <QListWidget>
#include <QSignalSpy>

namespace warren::test {

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void demonHuntChargesForNothingThatThePlayerKnowsOrDidNotAsk() {
        const Desk desk;
        desk.choose("demonAction");
        desk.enterId("demon:corridor");
        desk.press({"Esc", "Up", "Up", "Shift+Up", "Right"});
        QVERIFY(desk.settle());
        QCOMPARE(desk.label("summary"), "Points spent: 3");
        const auto& view = dynamic_cast<demon::View&>(desk.game().view());
        desk.clickScene(BoardScene::centreOf(view.map().cellOfNumber(0)));
        QCOMPARE(desk.label("summary"), "Points spent: 3");
        VERIFY_HAS(desk.game().narration(), "a door may lead one way only");
        desk.press({"Ctrl+H"});
        VERIFY_HAS(desk.game().narration(), "starts to the west");
    }

    void aHuntIsTheSameSteppedRunScrubbedOrReplayed() {
        const Desk desk;
        desk.choose("rabbitAction");
        desk.window->open("rabbit:22x22:2");
        const Record expected = ComputerPlayer(catalog::game("rabbit"), 0).play({"rabbit:22x22:2"});
        const auto isAtTheSameEnd = [&] {
            return desk.settle() && desk.timeline().atEnd() &&
                   desk.timeline().record() == expected &&
                   desk.label("summary").startsWith("Caught at step 8");
        };
        for (int move = 1; move <= expected.length(); ++move) {
            desk.click("step");
            QCOMPARE(desk.timeline().cursor(), move);
        }
        QVERIFY(isAtTheSameEnd());
        desk.click("back");
        QCOMPARE(desk.timeline().cursor(), expected.length() - 1);
        auto& timeline = desk.find<QSlider>("timeline");
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, {1, timeline.height() / 2});
        QCOMPARE(desk.timeline().cursor(), 0);
        QTest::keyClick(&timeline, Qt::Key_End);
        QVERIFY(isAtTheSameEnd());
        for (const int speed : {50, 100}) {
            desk.find<QSlider>("speed").setValue(speed);
            desk.click("replay");
            QVERIFY(desk.game().isRunning());
            QVERIFY(isAtTheSameEnd());
        }
        QCOMPARE(desk.label("tally"), "random won 0 of 1 game.");
    }

    void theSliderActsInTheMiddleOfAMove() {
        const Desk desk;
        desk.choose("rabbitAction");
        desk.choosePlayer("champion");
        desk.window->open("rabbit:22x22:1");
        QTest::keyClick(&desk.find<QSlider>("speed"), Qt::Key_Home);
        desk.click("run");
        QVERIFY(desk.game().animator().millisecondsPerMove() > 1000 &&
                desk.game().animator().timer().isActive());
        const int before = desk.timeline().cursor();
        QSignalSpy ticks(&desk.game().animator().timer(), &QTimer::timeout);
        desk.setFastest();
        // The slow move has a hundred ticks to go, unless the new speed cuts it short.
        QVERIFY(ticks.wait() && ticks.wait());
        QVERIFY(desk.timeline().cursor() > before);
        QCOMPARE(qRound(desk.game().animator().millisecondsPerMove() * 200), 1000);
        QVERIFY(desk.settle());
        VERIFY_HAS(desk.label("summary"), "escaped");
        QVERIFY(!desk.game().animator().timer().isActive());
    }

    void beingTheRabbit() {
        const Desk desk;
        desk.choose("rabbitAction");
        desk.window->open("rabbit:22x22:1");
        desk.choose("actionByHand");
        desk.setFastest();
        QVERIFY(!desk.game().isRevealed());
        desk.press({"Up", "C", "Num+4"});
        QVERIFY(desk.settle());
        QCOMPARE(desk.label("narration"),
                 "The rabbit hops west, to row 6, column 9. The fox is out of sight.");
        while (!desk.timeline().end().isOver())
            desk.press({"Space"});
        QVERIFY(desk.settle() && !desk.timeline().record().assisted);
        VERIFY_HAS(desk.label("tally"), "of 1 game.");
        desk.press({"Ctrl+Z", "Down"});
        QVERIFY(desk.timeline().record().assisted);
    }

    void whatTheRabbitCannotSeeIsNotDrawn() {
        const Desk desk;
        const auto picture = [&](const QString& rows) {
            desk.choose("rabbitAction");
            desk.game().load({"test", "rabbit\n" + rows}, {});
            return desk.game().view().picture(300);
        };
        QCOMPARE(picture("...F.\n...#.\n.....\n.....\nR...."),
                 picture(".#...\n...#.\n....F\n.....\nR...."));
    }

    void aLostHuntCanBeSaved() {
        const Desk desk;
        desk.window->open("rabbit:22x22:2");
        desk.setFastest();
        desk.choose("actionToEnd");
        desk.click("cardWhy");
        QTRY_VERIFY(!desk.game().isBusy());
        VERIFY_HAS(desk.label("narration"), "last chance was to hop northwest at step 8");
        QCOMPARE(desk.game().marker(), 14);
        QVERIFY(desk.settle() && desk.timeline().now().outcome().won);
        desk.click("replay");
        QVERIFY(desk.settle() && !desk.timeline().now().outcome().won);
        QCOMPARE(desk.label("tally"), "random won 0 of 1 game.");
    }

    void forceFieldByKeysAndMouse() {
        const Desk desk;
        desk.choose("puzzleAction");
        QCOMPARE(desk.game().board().id, "puzzle:classic");
        desk.press({"Down"});
        VERIFY_HAS(desk.label("narration"), "not permitted");
        desk.press({"Left", "Ctrl+Z", "Up", "W"});
        QCOMPARE(desk.label("narration"), "At (1, 0). The frame is red.");
        desk.clickTile({0, 0});
        desk.clickTile({0, 1});
        QVERIFY(desk.settle());
        QCOMPARE(desk.label("summary"), "Solved in 4 moves. There is no shorter way!");
        desk.click("boards");
        QCOMPARE(desk.find<QListWidget>("tiles").item(0)->data(Qt::AccessibleTextRole),
                 "1. The classic room. 3 of 3 stars.");
        desk.click("closeGallery");
        desk.click("cardNext");
        QCOMPARE(desk.game().board().id, "puzzle:switch");
        desk.click("hint");
        VERIFY_HAS(desk.label("narration"), "Hint: move left");
        desk.setFastest();
        desk.click("solve");
        QVERIFY(desk.settle());
        QCOMPARE(desk.label("summary"), "Solved in 4 moves. There is no shorter way! (with help)");
    }

    void demonHuntNeverRefunds() {
        const Desk desk;
        desk.choose("demonAction");
        desk.enterId("demon:classic");
        desk.setFastest();
        desk.press({"Shift+Up", "Down"});
        QCOMPARE(desk.label("summary"), "Points spent: 4");
        desk.press({"F7", "F7", "Up"});
        QCOMPARE(desk.label("summary"), "Points spent: 4");
        desk.press({"Up", "Right", "Up", "Right"});
        QVERIFY(desk.settle());
        QCOMPARE(desk.label("summary"),
                 "Found the demon! Points spent: 4. The best computer player spends 6.");
        const auto& rooms = static_cast<const demon::View&>(desk.game().view()).map().rooms();
        QList<int> costs;
        for (const demon::Map::Wall& wall : rooms[0].walls)
            costs.append(wall.paid);
        QCOMPARE(costs, (QList<int>{1, 3, 0, 0}));
    }

    void theMapGivesNothingAway() {
        const Desk desk;
        desk.choose("demonAction");
        const QImage classic = desk.game().view().picture(300);
        for (const char* id : {"demon:2x2:1", "demon:64x64:9", "demon:twisted"}) {
            desk.enterId(id);
            QCOMPARE(desk.game().board().id, id);
            QCOMPARE(desk.game().view().picture(300), classic);
        }
    }

    void travelToAKnownRoomIsFree() {
        const Desk desk;
        desk.window->open("demon:8x8:1");
        desk.setFastest();
        desk.press({"Esc"});
        desk.click("hint");
        VERIFY_HAS(desk.label("narration"), "chance of a door");
        const Record champion = ComputerPlayer::best(desk.game().game()).play(desk.game().board());
        for (auto move = champion.moves.begin();
             demon::modelOf(desk.timeline().end()).notes().roomCount() < 4; ++move)
            desk.game().act(move->action);
        QVERIFY(desk.settle());
        const int cost = desk.timeline().now().outcome().figure;
        desk.clickScene(BoardScene::centreOf({0, 0}));
        QVERIFY(desk.settle());
        QCOMPARE(demon::modelOf(desk.timeline().now()).notes().here(), 0);
        QCOMPARE(desk.timeline().now().outcome().figure, cost);
    }

    void resetOrAnotherGameInMidAnimationIsSafe() {
        const Desk desk;
        desk.choose("rabbitAction");
        QVERIFY(desk.game().isRunning());
        const QString before = desk.game().board().id;
        QTest::qWait(40);
        desk.click("reset");
        QVERIFY(desk.game().board().id != before && desk.game().isRunning());
        const GameController& hunt = desk.game();
        desk.choose("demonAction");
        QTest::qWait(40);
        QVERIFY(!hunt.isRunning());
        QCOMPARE(desk.label("summary"), "Points spent: 0");
    }

    void aBadIdLeavesTheGameAlone() {
        const Desk desk;
        desk.choose("puzzleAction");
        desk.press({"Up"});
        const Record before = desk.timeline().record();
        desk.enterId("rabbit:300x300:1");
        VERIFY_HAS(desk.notice(), "5x5 to 256x256");
        QCOMPARE(desk.timeline().record(), before);
        desk.choose("actionCopyId");
        QCOMPARE(QGuiApplication::clipboard()->text(), "puzzle:classic");
        QCOMPARE(desk.notice(), "");
    }

    void theRulesAreAChoiceWithinRabbitHunt() {
        const Desk desk;
        desk.window->open("rabbit:22x22:5");
        desk.press({"Ctrl+M"});
        QCOMPARE(desk.game().board().id, "rabbit-matuszek:20x20:5");
        desk.press({"Ctrl+M"});
        QCOMPARE(desk.game().board().id, "rabbit:22x22:5");
        desk.click("boards");
        desk.select("rules", "Matuszek");
        QCOMPARE(desk.game().board().id, "rabbit:22x22:5");
        desk.chooseBoard("Meadow");
        QVERIFY(desk.game().board().id.startsWith("rabbit-matuszek:20x20:"));
        desk.window->open("rabbit:corner");
        desk.press({"Ctrl+M"});
        QVERIFY(desk.game().board().id.startsWith("rabbit-matuszek:20x20:"));
    }
};

WARREN_TEST(PlayTest)

} // namespace warren::test

#include "PlayTest.moc"
