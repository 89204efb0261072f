#include "core/Files.h"
#include "support/Desk.h"
#include "ui/common/Store.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QScrollBar>

namespace warren::test {

/// As X11's text boxes do, it claims Ctrl+E for going to the end of the line.
class GreedyBox : public QLineEdit {
public:
    using QLineEdit::QLineEdit;
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return QLineEdit::event(event);
        event->accept();
        return true;
    }
};

/// What tripped up people who had never seen the window.
class NewcomerTest : public QObject {
    Q_OBJECT

    /// Whether a file that Warren keeps holds just this text. Games are passed over, since another
    /// thread may be replacing one.
    static bool isStored(const QString& text) {
        for (QDirIterator files(store::pathOf({}), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            if (!files.nextFileInfo().fileName().contains(".warren") &&
                textOf(files.filePath()) == text)
                return true;
        return false;
    }

    static QString typeDraft(const Desk& desk, const char* game, const QString& title) {
        desk.choose(game);
        desk.choose("actionEditBoard");
        auto& source = desk.find<CodeEditor>("source");
        source.replaceText(source.text().replace("My level", title));
        return source.text();
    }

private Q_SLOTS:
    void anArrowAfterClosingAListIsAMove_data() {
        QTest::addColumn<QString>("opens");
        QTest::newRow("boards") << "Ctrl+B";
        QTest::newRow("players") << "Ctrl+P";
    }

    void anArrowAfterClosingAListIsAMove() {
        QFETCH(const QString, opens);
        const Desk desk;
        desk.choose("puzzleAction");
        desk.press({"Up", opens});
        if (QWidget* list = QApplication::activePopupWidget())
            QTest::keyClick(list->focusWidget() != nullptr ? list->focusWidget() : list,
                            Qt::Key_Escape);
        else
            desk.press({"Esc"});
        desk.press({"Down"});
        QCOMPARE(desk.game().board().id, "puzzle:classic");
        QVERIFY(desk.timeline().record().isByHand());
        QCOMPARE(desk.timeline().length(), 2);
    }

    void theSpeedSliderNeverKeepsTheArrows() {
        const Desk desk;
        desk.choose("puzzleAction");
        auto& speed = desk.find<QSlider>("speed");
        const int before = speed.value();
        speed.setFocus();
        desk.press({"Up", "Left"});
        QCOMPARE(desk.timeline().length(), 2);
        QCOMPARE(speed.value(), before);
    }

    void theSmallestWindowHasALargeBoard() {
        const Desk desk;
        desk.window->open("rabbit:22x22:1");
        desk.window->resize(1, 1);
        QTest::qWait(50);
        const auto& view = desk.find<BoardView>("board");
        QVERIFY(view.mapFromScene(view.scene()->sceneRect()).boundingRect().height() >= 390);
    }

    void theLocatorIsNotASecondRabbit() {
        const Desk desk;
        desk.window->open("rabbit:256x256:1");
        const QImage board = desk.game().view().picture(500);
        // Whatever is drawn of a rabbit at this scale is too small to show its pink ears.
        int pink = 0;
        forEachCell({board.height(), board.width()}, [&](Cell at) {
            const QColor pixel = board.pixelColor(at.column, at.row);
            pink += pixel.red() > pixel.green() + 25 && pixel.blue() > pixel.green() &&
                            pixel.green() > 140
                        ? 1
                        : 0;
        });
        QCOMPARE(pink, 0);
    }

    void nothingScrollsWhilePlayingOnASmallScreen() {
        const Desk desk;
        for (const char* game : {"rabbitAction", "puzzleAction", "demonAction"}) {
            desk.choose(game);
            desk.choose("actionByHand");
            desk.press({"Down"});
            QVERIFY(desk.settle());
            for (const QScrollBar* bar : desk.window->findChildren<QScrollBar*>())
                QVERIFY2(!bar->isVisible(), game);
        }
    }

    void theWordsSayWhatTheyMean() {
        const Desk desk;
        desk.choose("demonAction");
        desk.enterId("demon:classic");
        desk.press({"Up", "Right", "Up", "Right"});
        QVERIFY(desk.settle());
        QCOMPARE(desk.label("summary"),
                 "Found the demon! Points spent: 0. The best computer player spends 6.");
    }

    void resetSaysThatItIsANewBoard() {
        const Desk desk;
        desk.choose("puzzleAction");
        VERIFY_HAS(desk.find<QAction>("actionReset").text().remove('&'), "New Board");
        desk.choose("actionReset");
        QVERIFY(desk.game().board().id.startsWith("puzzle:5x5:"));
    }

    void aTextBoxLeavesTheMenusTheirKeys() {
        const Desk desk;
        desk.choose("puzzleAction");
        GreedyBox box(&desk.find<GamePage>("gamePage"));
        box.show();
        box.setFocus();
        desk.press({"A", "Ctrl+Z"});
        QCOMPARE(box.text(), "");
        desk.press({"Ctrl+E"});
        QVERIFY(desk.find<LevelEditor>("levelEditor").isVisible());
    }

    void nothingTellsTheEndingBeforeItIsShown() {
        const Desk desk;
        const auto looks = [&](const QString& id) {
            desk.window->open(id);
            return QVariantList{desk.label("position"), desk.find<QSlider>("timeline").maximum(),
                                desk.find<QAction>("actionSolve").isEnabled()};
        };
        const QVariantList lost = looks("rabbit:22x22:2");
        desk.game().load(desk.game().board(), PlayerChoice::builtIn("champion"));
        QCOMPARE(looks("rabbit:22x22:2"), lost);
    }

    void pastingAnotherGamesLevelKeepsACopyOfItsDraft() {
        const Desk desk;
        const QString puzzle = typeDraft(desk, "puzzleAction", "Hours of work");
        const QString field = typeDraft(desk, "rabbitAction", "My field");
        const QString pasted = "puzzle\nr..\n...\n..y\n";
        desk.find<CodeEditor>("source").replaceText(pasted);
        QTRY_VERIFY(isStored(pasted));
        QVERIFY(isStored(puzzle));
        QVERIFY(isStored(field));
        VERIFY_HAS(desk.notice(), "Force Field");
        desk.click("offer");
        QCOMPARE(desk.find<CodeEditor>("source").text(), puzzle);
    }

    void editingAnotherBoardKeepsACopyOfTheDraft() {
        const Desk desk;
        const QString first = typeDraft(desk, "puzzleAction", "Hours of work");
        const QString second = typeDraft(desk, "puzzleAction", "Another");
        QTRY_VERIFY(isStored(second));
        QVERIFY(isStored(first));
    }

    void twoWindowsEachKeepTheirLevel() {
        QString first;
        QString second;
        {
            const Desk one;
            first = typeDraft(one, "puzzleAction", "Mine");
            QTRY_VERIFY(isStored(first));
            const Desk other(Desk::Memory::Kept);
            second = typeDraft(other, "puzzleAction", "Theirs");
            other.find<CodeEditor>("source").replaceText(second += "# More.\n");
            QTRY_VERIFY(isStored(second));
            one.find<CodeEditor>("source").replaceText(first += "# Later.\n");
            QTRY_VERIFY(isStored(first));
            QVERIFY(isStored(second));
        }
        const Desk again(Desk::Memory::Kept);
        again.choose("puzzleAction");
        again.choose("actionLevelEditor");
        QCOMPARE(again.find<CodeEditor>("source").text(), first);
        again.click("offer");
        QCOMPARE(again.find<CodeEditor>("source").text(), second);
    }
};

WARREN_TEST(NewcomerTest)

} // namespace warren::test

#include "NewcomerTest.moc"
