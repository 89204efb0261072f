#include "games/Catalog.h"
#include "games/RecordFile.h"
#include "support/Coder.h"
#include "ui/rabbit/View.h"

namespace warren::test {
namespace {

using rabbit::Direction;

/// A fox that goes west, and fails at step 4.
constexpr auto westwardFox = R"(from warren.rabbit import Direction, Player
class Fox(Player):
    def __init__(self, game, me): self.turns = 0
    def decide(self):
        self.turns += 1
        if self.turns == 4:
            raise ValueError("out of breath")
        return Direction.WEST
)";

} // namespace

/// The fox's side, the choice of an opponent, and two people at one keyboard.
class SeatsTest : public QObject {
    Q_OBJECT

    static const rabbit::Model& model(const Desk& desk) {
        return rabbit::modelOf(desk.timeline().now());
    }

    static void open(const Desk& desk, const QString& game, const QByteArray& field) {
        desk.window->open(scratchFile("seats/" + game + ".field", game.toUtf8() + '\n' + field));
        desk.press({"Ctrl+Shift+H"});
        if (desk.find<QAction>("actionMotion").isChecked())
            desk.choose("actionMotion");
        desk.setFastest();
    }

    static void face(const Desk& desk, const QString& entry) {
        desk.click("opponents");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        for (QAction* action : menu->actions())
            if (action->text() == entry)
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        QVERIFY(!menu->isVisible());
    }

    static void faceFile(const Desk& desk, const QString& path) {
        desk.answerFileDialog(path);
        face(desk, "A program from a file…");
    }

    /// Makes each move once the last has been answered.
    static void play(const Desk& desk, const QStringList& keys) {
        for (const QString& key : keys) {
            desk.press({key});
            QTRY_VERIFY_WITH_TIMEOUT(!desk.game().isOpponentThinking(), 60'000);
            QVERIFY(desk.settle());
        }
    }

    static QString opponent(const Desk& desk) { return desk.find<RoundButton>("opponents").text(); }
    static QString endingOf(const Desk& desk) {
        const Ending ending = desk.game().ending().value_or(Ending());
        return ending.title + ' ' + ending.detail;
    }

    static int animalsShown(const Desk& desk) {
        const auto items = desk.game().view().items();
        return static_cast<int>(std::count_if(items.begin(), items.end(), [](QGraphicsItem* item) {
            return dynamic_cast<Sprite*>(item) != nullptr && item->isVisible();
        }));
    }

private Q_SLOTS:
    void theRabbitsCardTurnsOverToTheFoxs() {
        const Desk desk;
        const auto click = [&](const char* card, const char* name) {
            auto* button = desk.find<QFrame>(card).findChild<QPushButton*>(name);
            QVERIFY(button->isVisible());
            QTest::mouseClick(button, Qt::LeftButton);
        };
        QVERIFY(desk.find<QFrame>("foxCard").isHidden());
        click("rabbitCard", "otherSide");
        QVERIFY(desk.find<QFrame>("rabbitCard").isHidden());
        click("foxCard", "play");
        QCOMPARE(desk.game().game().info().name, "fox");
        QCOMPARE(opponent(desk), "Rabbit: dodger");
        QVERIFY(desk.timeline().record().isByHand() && model(desk).isFoxTurn());
        QTRY_VERIFY(desk.find<HelpCard>("helpCard").isVisible());
        face(desk, "Change sides: be the rabbit");
        QCOMPARE(opponent(desk), "Fox: standard");
        QVERIFY(desk.timeline().record().isByHand());
        desk.press({"Ctrl+2"});
        QVERIFY(desk.find<RoundButton>("opponents").isHidden());
    }

    void aPersonIsTheFoxAndSeesOnlyWhatItSees() {
        const Desk desk;
        open(desk, "fox", "..R..\n.....\n.F...\n.....\n.....");
        face(desk, "still");
        QCOMPARE(animalsShown(desk), 1);
        QCOMPARE(desk.game().gauge().state, "No sign of the rabbit");
        QVERIFY(!desk.game().canUndo());
        play(desk, {"Right"});
        QCOMPARE(animalsShown(desk), 2);
        VERIFY_HAS(desk.game().narration(), "The rabbit is 2 cells to the north.");
        QVERIFY(!desk.timeline().record().assisted);
        desk.clickScene(BoardScene::centreOf(
            rabbit::View::onScreen(model(desk).rabbit().cell(), model(desk).field().size())));
        QVERIFY(desk.settle());
        play(desk, {"W"});
        VERIFY_HAS(endingOf(desk), "You caught it! The fox caught the rabbit at step 3.");
        // Stars and tallies are for the usual rabbit.
        QCOMPARE(desk.game().stars(), 0);
        QCOMPARE(desk.label("tally"), "");
        desk.press({"Ctrl+Z"});
        QCOMPARE(model(desk).stepCount(), 3);
        QVERIFY(model(desk).isFoxTurn() && !model(desk).isOver());
    }

    void twoPeopleTakeTurnsWithTheirOwnKeys_data() {
        QTest::addColumn<QString>("game");
        QTest::newRow("from the rabbit's side") << "rabbit";
        QTest::newRow("from the fox's side") << "fox";
    }

    void twoPeopleTakeTurnsWithTheirOwnKeys() {
        QFETCH(QString, game);
        {
            const Desk desk;
            open(desk, game, "R....\n.....\n.....\n.....\n.F...");
            desk.press({"Ctrl+Shift+T"});
            VERIFY_HAS(opponent(desk), "another person");
            QVERIFY(desk.find<HelpCard>("helpCard").isVisible());
            QCOMPARE(animalsShown(desk), 2);
            play(desk, {"I", "Up"});
            VERIFY_HAS(desk.game().narration(), "Not yet. The rabbit moves");
            play(desk, {"X", "X"});
            QCOMPARE(desk.timeline().length(), 1);
            QCOMPARE(desk.game().gauge().state, "The fox's turn");
            play(desk, {"L", "Ctrl+Z"});
            QVERIFY(model(desk).isFoxTurn());
            desk.clickScene(BoardScene::centreOf(rabbit::View::onScreen(
                model(desk).fox().cell() + Direction::NORTH.delta(), model(desk).field().size())));
            QVERIFY(desk.settle());
            desk.window->close();
        }
        const Desk desk(Desk::Memory::Kept);
        play(desk, {"X", "U"});
        VERIFY_HAS(endingOf(desk), "The fox wins!");
        QCOMPARE(desk.timeline().length(), 4);
        play(desk, {"Ctrl+N"});
        QVERIFY(desk.timeline().record().isForTwo());

        // A second person needs a first, and a game alone is in fog again.
        desk.choose("actionWatch");
        QCOMPARE(desk.timeline().record().opponent, std::nullopt);
        desk.choose("actionPlay");
        desk.press({"Ctrl+Shift+T"});
        QVERIFY(!desk.game().isRevealed() && !desk.timeline().record().assisted);
        QCOMPARE(desk.timeline().record().opponent, std::nullopt);
    }

    void aPersonFacesAProgramUntilItFails() {
        {
            const Desk desk;
            open(desk, "rabbit", "R.......\n........\n........\n........\n......F.");
            faceFile(desk, scratchFile("seats/west/fox.py", westwardFox));
            QCOMPARE(opponent(desk), "Fox: fox.py");
            const Cell start = model(desk).fox().cell();
            play(desk, {"S", "S", "S"});
            QCOMPARE(model(desk).fox().cell(), (start + Cell{0, -3}));
            // It is not asked a fourth time, but starts again and catches up.
            play(desk, {"Ctrl+Z", "Ctrl+Z", "D"});
            QCOMPARE(model(desk).fox().cell(), (start + Cell{0, -2}));
            desk.window->close();
        }
        const Desk desk(Desk::Memory::Kept);
        desk.press({"F"});
        QVERIFY(desk.settle());
        VERIFY_HAS(endingOf(desk), "The fox failed");
        VERIFY_HAS(endingOf(desk), "out of breath");
        QCOMPARE(desk.timeline().end().outcome().steps, 4);
    }

    void aSavedGameNeverRunsItsOpponent() {
        const QString fox = scratchFile("seats/west/fox.py", westwardFox);
        const Timeline saved = catalog::replay({.board = {"rabbit:22x22:2"},
                                                .moves = {{rabbit::stayAction}},
                                                .opponent = PlayerId::program(fox)});
        const Desk desk;
        recordfile::save(scratchPath("seats/theirs.warren"), saved.record());
        desk.window->open(scratchPath("seats/theirs.warren"));
        desk.press({"Shift+F8", "S"});
        QVERIFY(!desk.game().isOpponentThinking());
        QCOMPARE(desk.timeline().length(), 1);
        VERIFY_HAS(desk.game().narration(), "never runs a program");
    }

    void anOpponentThatCannotRunIsNotThePlayersFault() {
        const Coder desk("rabbit:22x22:2",
                         scratchFile("seats/own/rabbit.py",
                                     textOf(sourcePath("tests/players/dodger.py")).toUtf8()));
        faceFile(desk, scratchFile("seats/broken/fox.py", QByteArray(westwardFox) + "  )\n"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.notice().contains("The opponent cannot play"), 60'000);
        QVERIFY(desk.find<ProblemList>("problems").isHidden());
        desk.press({"Ctrl+Shift+H"});
        play(desk, {"S"});
        VERIFY_HAS(desk.notice(), "The opponent cannot play");
        QVERIFY(!desk.timeline().isFinished());
    }

    void aFoxIsWrittenDebuggedAndGradedAsARabbitIs() {
        const Coder desk;
        desk.window->open("fox:9x9:1");
        desk.choose("actionMotion");
        desk.choose("actionNewPython");
        QVERIFY(desk.finish());
        QVERIFY(desk.find<GamePage>("gamePage").programPath().endsWith("/fox.py"));
        face(desk, "still");
        QVERIFY(desk.finish());
        QCOMPARE(desk.timeline().record().opponent, PlayerId::builtIn("still"));
        QVERIFY(model(desk).isCaught());
        VERIFY_HAS(desk.label("stepTitle"), QString("Step %1: Run ").arg(model(desk).stepCount()));
        QVERIFY(desk.editor().highlights().last > 0);
        QCOMPARE(desk.marks().sightings.value(desk.marks().sightings.size() - 1),
                 model(desk).stepCount());

        QVERIFY(desk.grade(60));
        VERIFY_HAS(desk.label("headline"), "against the rabbit still");
        const auto& ladder = desk.find<BaselineBar>("ladder");
        QTRY_VERIFY_WITH_TIMEOUT(
            ladder.accessibleDescription().contains("given " + desk.label("score")), 60'000);
        const auto versions = History(desk.find<GamePage>("gamePage").programPath()).versions();
        VERIFY_HAS(versions.value(0).summary.value_or(GradeSummary()).boards, "still");

        // A loss opens against the rabbit that it was lost to.
        face(desk, "random");
        Coder::clickRow(desk.find<QListWidget>("thumbnails"), 0);
        QVERIFY(desk.finish());
        QCOMPARE(opponent(desk), "Rabbit: still");
        QVERIFY(model(desk).isOver() && !model(desk).isCaught());
    }
};

WARREN_TEST(SeatsTest)

} // namespace warren::test

#include "SeatsTest.moc"
