#include "games/rabbit/Hunt.h"
#include "support/Desk.h"
#include "ui/rabbit/View.h"

#include <QAccessible>
#include <QDialog>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>

namespace warren::test {

/// Notes what Orca would say: the name of each notification, as it appears.
class ScreenReader : public QObject {
public:
    ScreenReader() { QCoreApplication::instance()->installEventFilter(this); }

    bool eventFilter(QObject* object, QEvent* event) override {
        if (event->type() == QEvent::Show && object->isWidgetType()) {
            const QAccessibleInterface* shown = QAccessible::queryAccessibleInterface(object);
            if (shown->role() == QAccessible::Notification)
                said.append(shown->text(QAccessible::Name));
        }
        return false;
    }

    QStringList said;
};

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clicksLandOnTheirCell() {
        const Desk desk;
        desk.choose("rabbitAction");
        for (const int zooms : {0, 3}) {
            for (const rabbit::Direction way : rabbit::Direction::all()) {
                desk.game().load({"rabbit:22x22:2"}, {});
                desk.choose("actionZoomFit");
                desk.press({"Esc"});
                for (int zoom = 0; zoom < zooms; ++zoom)
                    desk.choose("actionZoomIn");
                const Cell target =
                    rabbit::modelOf(desk.timeline().now()).rabbit().cell() + way.delta();
                desk.clickScene(BoardScene::centreOf(rabbit::View::onScreen(target, {22, 22})) +
                                QPointF(22, -22));
                QCOMPARE(rabbit::modelOf(desk.timeline().end()).rabbit().cell(), target);
            }
        }
    }

    void aBoardIsNeverStaleOrBlurred() {
        const Desk desk;
        desk.choose("rabbitAction");
        desk.choose("actionMotion");
        auto& view = desk.find<BoardView>("board");
        for (const char* id : {"rabbit:22x22:2", "puzzle:classic", "demon:classic"}) {
            desk.window->open(id);
            for (const char* keys : {"Up", "Ctrl+T", "Ctrl+=", "Left", "Ctrl+Down", "Ctrl+Alt+2",
                                     "Ctrl+0", "Ctrl+Alt+1"}) {
                desk.press({keys});
                QVERIFY(desk.settle());
                // The first picture after a zoom is not kept, and so is rounded differently.
                view.grab();
                const QImage shown = view.grab().toImage();
                desk.game().view().redraw();
                QVERIFY2(shown == view.grab().toImage(), keys);
                // A label that changes has only the patch of scene behind it painted again.
                const QRect patch(view.width() / 40 * 4, view.height() / 8 * 4, 40, 40);
                QVERIFY2(view.grab(patch).toImage().pixel(5, 5) ==
                             shown.pixel(patch.topLeft() * shown.devicePixelRatio() + QPoint(5, 5)),
                         keys);
            }
        }

        Layer stripes(
            desk.game().view(),
            [](QPainter& painter, const QRectF& area) {
                painter.fillRect(area, Qt::white);
                painter.resetTransform();
                for (int x = 0; x < painter.device()->width(); x += 2)
                    painter.fillRect(x, 0, 1, painter.device()->height(), Qt::black);
            },
            Layer::Caching::Cached);
        stripes.setArea(view.sceneRect());
        stripes.setZValue(9);
        const QImage shown = view.grab().toImage();
        for (int x = shown.width() / 3; x < shown.width() * 2 / 3; ++x)
            QCOMPARE(std::abs(qGray(shown.pixel(x, shown.height() / 2)) -
                              qGray(shown.pixel(x + 1, shown.height() / 2))),
                     255);
    }

    void movesAndNoticesAreSpokenWhereverTheFocusIs() {
        const Desk desk;
        ScreenReader reader;
        desk.choose("demonAction");
        QTRY_COMPARE(reader.said.size(), 1);
        VERIFY_HAS(reader.said[0], "Find the demon, and spend as few points as you can.");
        desk.press({"Esc"});

        desk.press({"Down"});
        QTRY_VERIFY(reader.said.last().startsWith("Beamed south into a wall. Cost 3.") &&
                    reader.said.last().endsWith("Points spent: 3"));
        desk.find<QSlider>("speed").setFocus();
        desk.game().seek(0);
        QTRY_VERIFY(reader.said.last().startsWith("Clue: "));
        VERIFY_HAS(reader.said.last(), "(0 at this move)");
        desk.enterId("<b>nonsense");
        QTRY_COMPARE(reader.said.last(), desk.notice());
        QCOMPARE(reader.said.size(), 4);
    }

    void everyMenuEntryHasItsOwnShortcut() {
        const Desk desk;
        QSet<QKeySequence> keys;
        for (const QAction* action : desk.menuEntries()) {
            // The Edit menu only names the keys that the text boxes handle themselves.
            if (action->objectName().startsWith("edit") && action->text().contains("\tCtrl+"))
                continue;
            QVERIFY2(!action->shortcut().isEmpty() && !keys.contains(action->shortcut()),
                     qPrintable(action->text()));
            keys.insert(action->shortcut());
        }
        QVERIFY(keys.size() > 40);
    }

    void everyPageFitsAndTabReachesEveryNamedControl() {
        const Desk desk;
        const auto check = [](QWidget& window) {
            window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            QCOMPARE(window.minimumSizeHint().expandedTo({1024, 600}), QSize(1024, 600));
            QSet<QWidget*> reached;
            for (int press = 0; press < 60; ++press) {
                QTest::keyClick(window.windowHandle(), Qt::Key_Tab,
                                qobject_cast<CodeEditor*>(window.focusWidget()) != nullptr
                                    ? Qt::ControlModifier
                                    : Qt::NoModifier);
                reached.insert(window.focusWidget());
            }
            for (QWidget* control : window.findChildren<QWidget*>()) {
                if (control->window() != &window || !control->isVisible() ||
                    !control->isEnabled() || (control->focusPolicy() & Qt::TabFocus) == 0 ||
                    control->focusProxy() != nullptr)
                    continue;
                const QByteArray name =
                    control->metaObject()->className() + (' ' + control->objectName().toUtf8());
                QVERIFY2(reached.contains(control), name);
                QVERIFY2(!QAccessible::queryAccessibleInterface(control)
                              ->text(QAccessible::Name)
                              .isEmpty(),
                         name);
            }
        };
        check(*desk.window);
        for (const char* game : {"rabbitAction", "puzzleAction", "demonAction"}) {
            desk.choose(game);
            for (const char* action :
                 {"actionPlay", "actionChooseBoard", "actionWatch", "actionToEnd", "actionCode"}) {
                desk.choose(action);
                desk.game().stop();
                check(*desk.window);
            }
            desk.find<QTabWidget>("panels").setCurrentIndex(1);
            check(*desk.window);
            desk.choose("actionEditBoard");
            check(*desk.window);
        }
        desk.choose("actionClass");
        check(desk.find<QWidget>("ClassWindow"));
    }

    void tabGoesFromTheBoardToThePad() {
        const Desk desk;
        for (const char* game : {"puzzleAction", "demonAction"}) {
            desk.choose(game);
            for (const GameController::Command& command : desk.game().traits().commands) {
                desk.press({"Tab"});
                QCOMPARE(desk.window->focusWidget()->accessibleName(), command.label);
            }
        }
    }

    void theKeyboardsFocusStandsOutInLightAndDark() {
        const Desk desk;
        desk.choose("demonAction");
        for (const char* theme : {"actionLightTheme", "actionDarkTheme"}) {
            desk.choose(theme);
            QSet<const QWidget*> checked;
            for (int press = 0; press < 30; ++press) {
                const QImage before = desk.window->grab().toImage();
                desk.press({"Tab"});
                const QWidget* control = desk.window->focusWidget();
                if (!control->inherits("QAbstractButton") && !control->inherits("QSlider"))
                    continue;
                const QImage after = desk.window->grab().toImage();
                const QRect area =
                    QRect(control->mapTo(desk.window.get(), QPoint()), control->size())
                        .adjusted(-2, -2, 2, 2);
                int changed = 0;
                forEachCell({area.height(), area.width()}, [&](Cell cell) {
                    const QPoint at =
                        (area.topLeft() + QPoint(cell.column, cell.row)) * after.devicePixelRatio();
                    if (std::abs(qGray(after.pixel(at)) - qGray(before.pixel(at))) > 60)
                        ++changed;
                });
                QVERIFY2(changed > 2 * (area.width() + area.height()),
                         qPrintable(control->objectName() + control->accessibleName()));
                checked.insert(control);
            }
            QVERIFY(checked.size() >= 10 && checked.contains(&desk.find<QSlider>("speed")));
        }
    }

    void escapeDismissesANoticeFirst() {
        const Desk desk;
        for (const char* page : {"actionStartPage", "demonAction", "actionLevelEditor"}) {
            desk.choose(page);
            const QString title = desk.window->windowTitle();
            desk.window->open("nonsense");
            QVERIFY(!desk.notice().isEmpty());
            desk.press({"Esc"});
            QCOMPARE(desk.notice(), "");
            QCOMPARE(desk.window->windowTitle(), title);
        }
    }

    void findWithNoCodeLeavesTheFocusOnShow() {
        const Desk desk;
        desk.choose("rabbitAction");
        desk.press({"Ctrl+F"});
        QVERIFY(desk.window->focusWidget()->isVisible());
    }

    void theFourDoorsDifferInGreyscale() {
        const Desk desk;
        desk.choose("puzzleAction");
        desk.choose("actionMotion");
        QList<QImage> doors;
        for (const QString fields : {"none", "red", "yellow", "red, yellow"}) {
            desk.game().load({"test", "puzzle\non: " + fields + "\nr.y\n...\n..."}, {});
            const QImage door = desk.game()
                                    .view()
                                    .picture(600)
                                    .copy(270, 110, 60, 90)
                                    .convertToFormat(QImage::Format_Grayscale8);
            for (const QImage& other : doors) {
                int unlike = 0;
                forEachCell({door.height(), door.width()}, [&](Cell at) {
                    unlike += std::abs(door.scanLine(at.row)[at.column] -
                                       other.scanLine(at.row)[at.column]) > 40
                                  ? 1
                                  : 0;
                });
                QVERIFY(unlike > door.width() * door.height() / 10);
            }
            doors.append(door);
        }
    }

    void withoutMotionAMoveAppearsWhole() {
        const Desk desk;
        desk.choose("puzzleAction");
        desk.choose("actionMotion");
        desk.press({"Up"});
        desk.press({"V"});
        QCOMPARE(desk.game().view().focusPoint(), BoardScene::centreOf({1, 1}));
    }

    void helpIsTheManualWithItsPicturesAndLinks() {
        const Desk desk;
        desk.choose("demonAction");
        desk.press({"F1"});
        QCOMPARE(desk.find<QTextBrowser>("page").cursorForPosition({20, 12}).block().text(),
                 "Demon Hunt");
        QVERIFY(!desk.find<QTextBrowser>("page")
                     .loadResource(QTextDocument::ImageResource, QUrl("pictures/demon-hunt.png"))
                     .isNull());
        static const QRegularExpression link(R"(\]\(([^)#]+))");
        const QStringList pages = QDir(sourcePath("docs")).entryList({"*.md"});
        QCOMPARE(desk.find<QListWidget>("contents").count(), pages.size() - 1);
        for (const QString& page : pages)
            for (const auto& match : link.globalMatch(textOf(":/docs/" + page)))
                QVERIFY2(QFile::exists(":/docs/" + match.captured(1)),
                         qPrintable(match.captured(1)));
    }
};

WARREN_TEST(AccessTest)

} // namespace warren::test

#include "AccessTest.moc"
