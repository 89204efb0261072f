#include "games/Catalog.h"
#include "games/rabbit/Hunt.h"
#include "support/Desk.h"
#include "ui/puzzle/View.h"

#include <QAccessible>
#include <QListWidget>
#include <QSignalSpy>

namespace warren::test {

/// The game's screen: its modes, its clock, its endings and its gallery.
class StageTest : public QObject {
    Q_OBJECT

    static bool shows(const Desk& desk, const QString& name) {
        return desk.find<QWidget>(name).isVisible();
    }
    static QString starsOn(const Desk& desk) {
        return desk.find<QWidget>("stars").accessibleName();
    }

    static QString tileText(const Desk& desk, int number) {
        desk.press({"Ctrl+B"});
        QString text =
            desk.find<QListWidget>("tiles").item(number)->data(Qt::AccessibleTextRole).toString();
        desk.press({"Esc"});
        return text;
    }

    /// Presses the button with this name as a screen reader does.
    static void pressByName(const Desk& desk, const QString& name) {
        for (QAbstractButton* button : desk.window->findChildren<QAbstractButton*>()) {
            QAccessibleInterface* access = QAccessible::queryAccessibleInterface(button);
            if (!button->isVisible() || access->text(QAccessible::Name) != name)
                continue;
            QSignalSpy clicked(button, &QAbstractButton::clicked);
            access->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
            QVERIFY(!clicked.isEmpty() || clicked.wait());
            return;
        }
        QFAIL(qPrintable("No button is called " + name));
    }

private Q_SLOTS:
    void theSceneIsTheWindowAndNothingIsDisabledOrEmpty() {
        const Desk desk;
        desk.window->resize(1366, 768);
        for (const char* game : {"rabbitAction", "puzzleAction", "demonAction"}) {
            desk.choose(game);
            for (const char* action : {"actionPlay", "actionWatch", "actionToEnd", "actionCode"}) {
                desk.choose(action);
                const QSize scene = desk.find<BoardView>("board").size();
                const bool isCode = action == QString("actionCode");
                QCOMPARE(shows(desk, "panels"), isCode);
                QVERIFY(isCode || scene.width() * scene.height() >= 0.75 * 1366 * 768);
                QVERIFY(!shows(desk, "printed"));
                for (const QWidget* part : desk.window->findChildren<QWidget*>()) {
                    const auto* label = qobject_cast<const QLabel*>(part);
                    QVERIFY2(!part->isVisible() || (part->isEnabled() &&
                                                    (label == nullptr || !label->text().isEmpty())),
                             qPrintable(part->objectName()));
                }
            }
        }
    }

    void everyGameCanBeWonByEachMeansAlone_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("means");
        for (const char* id : {"rabbit:stillness", "puzzle:classic", "demon:classic"})
            for (const char* means : {"keys", "mouse", "reader"})
                QTest::addRow("%s by %s", id, means) << id << means;
    }

    void everyGameCanBeWonByEachMeansAlone() {
        QFETCH(const QString, id);
        QFETCH(const QString, means);
        const Desk desk;
        const auto use = [&](const QString& key, const QString& name) {
            QCoreApplication::processEvents();
            if (means == "keys")
                return desk.press({key});
            if (means == "reader")
                return pressByName(desk, name);
            for (QAbstractButton* button : desk.window->findChildren<QAbstractButton*>())
                if (button->isVisible() &&
                    QAccessible::queryAccessibleInterface(button)->text(QAccessible::Name) == name)
                    return QTest::mouseClick(
                        desk.window->windowHandle(), Qt::LeftButton, {},
                        button->mapTo(desk.window.get(), button->rect().center()));
            QFAIL(qPrintable(name));
        };
        desk.find<GamePage>("gamePage").navigator().load({id}, PlayerChoice());
        desk.setFastest();
        use("Esc", "Skip");
        QVERIFY(!shows(desk, "helpCard"));
        const Record best = ComputerPlayer::best(desk.game().game()).play({id});
        while (!desk.timeline().end().isOver()) {
            const int made = desk.timeline().length();
            const auto& commands = desk.game().traits().commands;
            const auto command =
                std::find_if(commands.begin(), commands.end(), [&](const auto& one) {
                    return one.action == best.moves[made].action;
                });
            use(QKeySequence(command->keys[0]).toString(), command->label);
            QVERIFY(desk.timeline().length() > made);
        }
        QVERIFY(desk.settle());
        QCOMPARE(starsOn(desk), "3 of 3 stars.");
        use("Return", "Next level");
        QCOMPARE(catalog::levelNumber(desk.game().board()), catalog::levelNumber({id}) + 1);
    }

    void theWordsOnTheStageHaveTheRoomThatTheyNeed() {
        const Desk desk;
        for (const QSize size : {QSize(1, 1), QSize(1024, 600), QSize(1920, 1080)}) {
            desk.window->resize(size);
            for (const char* id : {"puzzle:classic", "demon:classic"}) {
                desk.window->open(id);
                QTest::qWait(20);
                desk.click("hint");
                QTest::qWait(20);
                const auto& narration = desk.find<QLabel>("narration");
                QVERIFY(narration.height() >= narration.heightForWidth(narration.width()));
                QVERIFY(desk.find<QLabel>("state").y() >
                        desk.find<QLabel>("summary").geometry().bottom());
            }
        }
    }

    void theFirstGameTeachesItselfInSteps() {
        {
            const Desk desk;
            desk.click("watch");
            QCoreApplication::processEvents();
            QVERIFY(!shows(desk, "helpCard"));
            desk.choose("puzzleAction");
            QTRY_VERIFY(shows(desk, "helpCard"));
            VERIFY_HAS(desk.label("howToPlay"), "1 of 3");
            desk.press({"Up"});
            VERIFY_HAS(desk.label("howToPlay"), "2 of 3");
            QCOMPARE(desk.timeline().length(), 1);
            desk.press({"Return"});
            VERIFY_HAS(desk.label("howToPlay"), "3 of 3");
            desk.click("nextStep");
            QVERIFY(!shows(desk, "helpCard"));
        }
        const Desk desk(Desk::Memory::Kept);
        desk.choose("puzzleAction");
        QVERIFY(!shows(desk, "helpCard"));
        desk.click("teach");
        QVERIFY(shows(desk, "helpCard"));
        desk.click("skipTutorial");
        QVERIFY(!shows(desk, "helpCard"));
        desk.click("home");
        QVERIFY(shows(desk, "startPage"));
    }

    void theTutorialNeverCoversTheBoard() {
        const Desk desk;
        const auto& board = desk.find<BoardView>("board");
        const auto& card = desk.find<QWidget>("helpCard");
        for (const QSize size : {QSize(700, 800), QSize(1024, 600), QSize(1920, 1080)}) {
            desk.window->resize(size);
            for (const char* game : {"rabbitAction", "puzzleAction", "demonAction"}) {
                desk.choose(game);
                desk.click("modePlay");
                desk.click("teach");
                QVERIFY(card.isVisible());
                QVERIFY2(!card.geometry().intersects(
                             board.mapFromScene(board.scene()->sceneRect()).boundingRect()),
                         game);
            }
        }
    }

    void whatEarnsTheStarsIsShownDuringPlay() {
        const Desk desk;
        desk.choose("rabbitAction");
        desk.enterId("rabbit:aside");
        desk.click("modePlay");
        VERIFY_HAS(desk.label("goal"), QRegularExpression("^Hops: 0\n★★★ for \\d+ or fewer"));
        desk.press({"Up"});
        VERIFY_HAS(desk.label("goal"), "Hops: 1");
        desk.choose("demonAction");
        QCOMPARE(desk.game().board().id, "demon:straight");
        desk.setFastest();
        desk.press({"Up", "Up", "Up", "Up"});
        QVERIFY(desk.settle());
        desk.click("home");
        QCOMPARE(
            desk.find<QWidget>("demonCard").findChild<QLabel*>("progress")->text().simplified(),
            "Levels solved: 1 of 12 ★ 3 of 36");
    }

    void theEditMenuActsOnTheTextOrTheGame() {
        const Desk desk;
        desk.choose("puzzleAction");
        desk.press({"Up"});
        QVERIFY(desk.settle());
        desk.choose("editUndo");
        QCOMPARE(desk.timeline().cursor(), 0);
        desk.choose("actionEnterId");
        auto& box = desk.find<QLineEdit>("gameId");
        desk.choose("editSelectAll");
        desk.choose("editCut");
        QCOMPARE(box.text(), QString());
        desk.choose("editPaste");
        QCOMPARE(box.text(), "puzzle:classic");
    }

    void thePlanIsNeverUnderTheScore() {
        const Desk desk;
        desk.choose("puzzleAction");
        const auto& board = desk.find<BoardView>("board");
        for (const QSize size : {QSize(1024, 600), QSize(1920, 1080)}) {
            desk.window->resize(size);
            for (const char* action : {"actionWatch", "actionCode"}) {
                desk.choose(action);
                const QRectF inset = dynamic_cast<puzzle::View&>(*board.scene()).inset();
                QVERIFY2(!desk.find<QWidget>("messages")
                              .geometry()
                              .intersects(board.mapFromScene(inset).boundingRect()),
                         action);
            }
        }
    }

    void thePlanIsNeverUnderTheTally() {
        const Desk desk;
        desk.choose("puzzleAction");
        desk.setFastest();
        desk.choose("actionWatch");
        QTRY_VERIFY(shows(desk, "endingCard"));
        desk.press({"Esc"});
        const auto& board = desk.find<BoardView>("board");
        const auto& tally = desk.find<QWidget>("tallyVeil");
        for (const QSize size : {QSize(1024, 600), QSize(1024, 768), QSize(1920, 1080)}) {
            desk.window->resize(size);
            QTRY_VERIFY(tally.isVisible());
            const QRectF inset = dynamic_cast<puzzle::View&>(*board.scene()).inset();
            QVERIFY(!tally.geometry().intersects(board.mapFromScene(inset).boundingRect()));
        }
    }

    void watchingRunsSpoilsNoLevelAndLosesNoGame() {
        const Desk desk;
        for (const char* game : {"rabbitAction", "puzzleAction", "demonAction"}) {
            desk.choose(game);
            desk.click("modePlay");
            QCOMPARE(catalog::levelNumber(desk.game().board()), 0);
            desk.press({"Up"});
            const Record mine = desk.timeline().record();
            QVERIFY(mine.length() > 0 && !mine.assisted);
            desk.click("modeWatch");
            QVERIFY(desk.game().isRunning());
            QCOMPARE(catalog::levelNumber(desk.game().board()), -1);
            desk.click("modePlay");
            QCOMPARE(desk.timeline().record(), mine);
        }
        desk.click("modeWatch");
        desk.chooseBoard("Straight");
        QVERIFY(desk.game().isRunning());
        desk.click("modePlay");
        QVERIFY(desk.timeline().record().assisted);
    }

    void theSpeedSliderSaysItsValue() {
        const Desk desk;
        desk.choose("rabbitAction");
        auto& speed = desk.find<QSlider>("speed");
        QVERIFY(speed.width() >= 200);
        QTest::mouseClick(&speed, Qt::LeftButton, {}, {speed.width() - 1, 5});
        QCOMPARE(desk.label("speedLabel"), "Speed: 200 moves a second");
        QTest::mouseClick(&speed, Qt::LeftButton, {}, {1, 5});
        QCOMPARE(desk.label("speedLabel"), "Speed: 0.6 moves a second");
        QCOMPARE(desk.window->focusWidget(), &desk.find<BoardView>("board"));
        desk.press({"+"});
        QCOMPARE(speed.value(), 8);
    }

    void thereIsOneClock() {
        const Desk desk;
        desk.window->open("rabbit:22x22:2");
        auto& timeline = desk.find<QSlider>("timeline");
        QCOMPARE(timeline.maximum(), 100);
        timeline.setValue(5);
        QCOMPARE(desk.label("position"), "Step 5");
        QCOMPARE(desk.label("summary"), "Step 5 of 100.");
        timeline.setValue(60);
        QCOMPARE(timeline.value(), 8);
        QCOMPARE(desk.label("position"), "Step 8");
        QVERIFY(desk.label("summary").startsWith("Caught at step 8"));

        for (const char* player : {"random", "solver"}) {
            desk.find<GamePage>("gamePage")
                .navigator()
                .load({"puzzle:5x5:1"}, PlayerChoice::builtIn(player));
            QCOMPARE(timeline.maximum(), 20);
        }
    }

    void anEndingPlaysOutBeforeItsCardUnlessMotionIsOff() {
        for (const bool hasMotion : {true, false}) {
            const Desk desk;
            if (!hasMotion)
                desk.choose("actionMotion");
            for (const char* id :
                 {"rabbit:22x22:2", "rabbit:stillness", "puzzle:classic", "demon:classic"}) {
                desk.window->open(id);
                desk.setFastest();
                desk.choose("actionWatchBest");
                if (id == QString("rabbit:22x22:2"))
                    desk.game().load({id}, PlayerChoice::builtIn("random"),
                                     GameController::Cue::Running);
                QVERIFY(QTest::qWaitFor([&] { return !desk.game().animator().isActive(); }));
                QCOMPARE(shows(desk, "endingCard"), !hasMotion);
                QTest::qWait(200);
                const QImage first = desk.game().view().picture(300);
                QVERIFY(desk.settle() && shows(desk, "endingCard"));
                QCOMPARE(desk.game().view().picture(300) != first, hasMotion);
                desk.press({"Esc"});
                QVERIFY(!shows(desk, "endingCard"));
            }
        }
    }

    void theBestStarsAreKeptAndHelpMakesThemSilver() {
        {
            const Desk desk;
            desk.choose("puzzleAction");
            desk.choose("actionMotion");
            desk.setFastest();
            desk.click("solve");
            QVERIFY(desk.settle());
            QCOMPARE(starsOn(desk), "3 of 3 stars, with help.");
            for (const int detours : {1, 4}) {
                desk.press({"Ctrl+R"});
                for (int detour = 0; detour < detours; ++detour)
                    desk.press({"Left", "Right", "Left", "Right"});
                desk.press({"Up", "Up", "Left", "Right"});
                QVERIFY(desk.settle());
                QCOMPARE(starsOn(desk), detours == 1 ? "2 of 3 stars." : "1 of 3 stars.");
            }
        }
        const Desk desk(Desk::Memory::Kept);
        QCOMPARE(tileText(desk, 0), "1. The classic room. 2 of 3 stars.");
        QCOMPARE(tileText(desk, 1), "2. One switch. 0 of 3 stars.");
        desk.press({"Ctrl+B", "Right", "Return"});
        QCOMPARE(desk.game().board().id, "puzzle:switch");
    }

    void waitingStopsWhenTheFoxIsSeen() {
        const Desk desk;
        desk.find<GamePage>("gamePage").navigator().load({"rabbit:stillness"}, PlayerChoice());
        QCOMPARE(desk.label("state"), "No sign of the fox");
        desk.click("wait");
        QVERIFY(desk.settle());
        const int waited = desk.timeline().length();
        QCOMPARE(desk.label("summary"), "Step 6 of 100.");
        QCOMPARE(desk.label("state"), "Fox in sight!");
        desk.press({"F"});
        QCOMPARE(desk.timeline().length(), waited);

        // A move cuts the wait short, and neither that nor a second try at a lesson is help.
        desk.press({"Ctrl+R", "F", "Down"});
        QVERIFY(desk.settle());
        QCOMPARE(desk.timeline().length(), 4);
        QVERIFY(!desk.timeline().record().assisted);
    }

    void theRoomAndThePlanTakeClicksAndHintsEitherWayRound() {
        const Desk desk;
        desk.choose("puzzleAction");
        desk.choose("actionMotion");
        desk.setFastest();
        const auto& view = static_cast<const puzzle::View&>(desk.game().view());
        for (const auto layout :
             {puzzle::View::Layout::RoomLarge, puzzle::View::Layout::PlanLarge}) {
            desk.press({"Ctrl+R", "Esc"});
            QCOMPARE(view.layout(), layout);
            desk.click("hint");
            const auto& board = desk.find<BoardView>("board");
            const QImage shown = desk.find<BoardView>("board").grab().toImage();
            const QPointF tile = (view.pointOf({1, 1}) * 5 + view.pointOf({0, 1})) / 6;
            QCOMPARE(shown.pixelColor(board.mapFromScene(tile) * shown.devicePixelRatio()),
                     QColor(puzzle::hintColour));
            for (const Cell cell : {Cell{1, 1}, {1, 0}, {2, 0}, {2, 1}}) {
                const bool isBehind =
                    cell == Cell{2, 0} && layout == puzzle::View::Layout::RoomLarge;
                if (isBehind)
                    desk.clickScene({view.focusPoint().x(), view.sceneRect().bottom() - 20});
                else
                    desk.clickTile(cell);
                QVERIFY(desk.settle());
                VERIFY_HAS(desk.label("narration"),
                           QString("At (%1, %2)").arg(cell.column).arg(cell.row));
            }
            desk.clickScene(view.inset().center());
        }
    }

    void fullScreenIsLargeAndKeepsItsKeys() {
        const Desk desk;
        desk.choose("puzzleAction");
        desk.press({"Esc", "F11"});
        QVERIFY(desk.window->isFullScreen() && desk.window->menuBar()->isHidden());
        desk.window->resize(1920, 1080);
        QTRY_VERIFY(desk.find<QLabel>("narration").fontInfo().pixelSize() >= 26);
        QVERIFY(desk.find<QLabel>("speedLabel").fontInfo().pixelSize() >= 22);
        desk.press({"Ctrl+3"});
        QCOMPARE(desk.game().board().id, "demon:straight");
        desk.press({"Esc", "Esc"});
        QVERIFY(!desk.window->isFullScreen() && !desk.window->menuBar()->isHidden());
    }

    void aDragPaintsEveryCellOnItsWayAndIsUndoneWhole() {
        const Desk desk;
        const QByteArray text = "rabbit\n. . . . F\n. . # . .\nR . . . .\n";
        desk.window->open(scratchFile("drag.field", text));
        desk.choose("actionEditBoard");
        QVERIFY(!shows(desk, "source"));
        auto& canvas = desk.find<BoardView>("canvas");
        const auto at = [&](int column) {
            return canvas.viewport()->mapTo(desk.window.get(),
                                            canvas.mapFromScene(BoardScene::centreOf({2, column})));
        };
        QTest::mousePress(desk.window->windowHandle(), Qt::LeftButton, {}, at(1));
        for (const int column : {2, 5, 4})
            QTest::mouseMove(desk.window->windowHandle(), at(column));
        QTest::mouseRelease(desk.window->windowHandle(), Qt::LeftButton, {}, at(4));
        auto& source = desk.find<CodeEditor>("source");
        QTRY_VERIFY(source.text().contains("\n# # # # #\n"));
        desk.press({"Ctrl+Z"});
        QCOMPARE(source.text(), text);
        desk.click("showText");
        QVERIFY(source.hasFocus());
    }
};

WARREN_TEST(StageTest)

} // namespace warren::test

#include "StageTest.moc"
