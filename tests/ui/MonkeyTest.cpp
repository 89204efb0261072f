#include "games/Catalog.h"
#include "support/Desk.h"
#include "ui/common/Art.h"
#include "ui/page/GameParts.h"

#include <QPixmapCache>

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t
__sanitizer_get_current_allocated_bytes(); // NOLINT: the sanitizer's own name.
#elif defined(Q_OS_MACOS)
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

namespace warren::test {

/// Seeded random input to the whole window. WARREN_MONKEY_ACTIONS sets how much.
class MonkeyTest : public QObject {
    Q_OBJECT

    static double megabytesInUse(const Desk& desk) {
        // Pictures are as large as the window and the zoom make them, so put those back first.
        desk.window->resize(1024, 600);
        for (const char* id : {"rabbit:22x22:1", "demon:classic", "puzzle:classic"}) {
            desk.window->open(id);
            desk.find<BoardView>("board").zoomToFit();
            QCoreApplication::processEvents();
        }
        // An undo history and a cache are meant to fill.
        desk.find<CodeEditor>("source").document()->clear();
        QPixmapCache::clear();
        art::emptyCache();
        // Qt trims its font cache on a timer, so that cache's size depends on the machine's speed.
        QFont::cleanup();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
#ifdef __SANITIZE_ADDRESS__
        return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / 1e6;
#elif defined(Q_OS_MACOS)
        return static_cast<double>(mstats().bytes_used) / 1e6;
#elif defined(Q_OS_WIN)
        std::size_t bytes = 0;
        for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;)
            bytes += block._useflag == _USEDENTRY ? block._size : 0;
        return static_cast<double>(bytes) / 1e6;
#else
        return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
#endif
    }

    static double medianOf(QList<double> values) {
        std::sort(values.begin(), values.end());
        return values[values.size() / 2];
    }

    template <typename List>
    auto anyOf(const List& list) {
        return list[random_.nextInt(static_cast<int>(list.size()))];
    }

    void actOnce(const Desk& desk, const QList<QAction*>& actions) {
        static const QStringList keys{"Up", "Down", "Left", "Right", "Shift+Up", "Shift+Left",
                                      "Q",  "C",    "S",    "Esc",   "Ctrl+Z",   "Ctrl+Left"};
        const int kind = random_.nextInt(100);
        auto& board = desk.find<BoardView>(
            desk.find<LevelEditor>("levelEditor").isVisible() ? "canvas" : "board");
        if (kind < 30) {
            anyOf(actions)->trigger();
        } else if (kind < 60) {
            if (board.isVisible() && board.focusPolicy() != Qt::NoFocus)
                board.setFocus();
            desk.press({anyOf(keys)});
        } else if (kind < 75 && board.isVisible()) {
            QTest::mouseClick(board.viewport(), Qt::LeftButton, {},
                              {random_.nextInt(board.width()), random_.nextInt(board.height())});
        } else if (kind < 83) {
            auto& slider = desk.find<QSlider>(kind % 2 == 0 ? "speed" : "timeline");
            if (slider.isVisible())
                QTest::mouseClick(&slider, Qt::LeftButton, {},
                                  {random_.nextInt(slider.width()), slider.height() / 2});
        } else if (kind < 89) {
            const GameInfo& info =
                anyOf(catalog::familyOf(catalog::game(anyOf(gameParts()).family)))->info();
            desk.window->open(GameId{info.name,
                                     {random_.randomInt(1, 12), random_.randomInt(3, 12)},
                                     static_cast<Seed>(random_.nextInt(50))}
                                  .text());
        } else if (kind < 93 && desk.find<GamePage>("gamePage").isVisible()) {
            desk.game().load(desk.game().board(),
                             PlayerChoice::builtIn(anyOf(desk.game().game().info().players)),
                             GameController::Cue::Running);
        } else if (kind < 97) {
            QAbstractButton* button = anyOf(desk.window->findChildren<QAbstractButton*>());
            if (button->isVisible() && !button->text().endsWith(u'…') &&
                !button->objectName().startsWith("new"))
                QTest::mouseClick(button, Qt::LeftButton);
        } else if (kind < 98) {
            desk.window->resize(random_.randomInt(900, 1100), random_.randomInt(500, 700));
        } else {
            QTest::qWait(20);
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    Random random_{2024};

private Q_SLOTS:
    void randomInputBreaksNothingAndLeaksNothing() {
        const int count = qEnvironmentVariableIsSet("WARREN_MONKEY_ACTIONS")
                              ? qEnvironmentVariableIntValue("WARREN_MONKEY_ACTIONS")
                              : 3000;
        const Desk desk;
        desk.choose("rabbitAction");
        desk.find<QSpinBox>("games").setValue(10);
        // All but those that wait for an answer, start a compiler or open another window.
        QList<QAction*> actions = desk.menuEntries();
        static const QRegularExpression left(
            "Quit|NewJava|NewPython|NewCpp|Choose|Help|About|FullScreen");
        actions.removeIf([](const QAction* action) {
            return action->text().endsWith(u'…') || action->objectName().contains(left);
        });

        constexpr int quarter = 9;
        QList<double> readings;
        for (int done = 1; done <= count; ++done) {
            actOnce(desk, actions);
            if (done % 50 == 0)
                QCOMPARE(desk.game().game().narrator().summary(
                             catalog::replay(desk.timeline().record()).end()),
                         desk.game().game().narrator().summary(desk.timeline().end()));
            if (done % std::max(1, count / (4 * quarter)) == 0)
                readings.append(megabytesInUse(desk));
        }
        QVERIFY(readings.size() >= 4 * quarter);
        // One reading wanders with the panels and fonts on show; the first quarter is warming up.
        const double warm = medianOf(readings.mid(quarter, quarter));
        const double last = medianOf(readings.last(quarter));
        qInfo("%d actions; %.2f MB in use in the second quarter, and %.2f MB in the last", count,
              warm, last);
        QVERIFY(warm > 1);
        QVERIFY(last < warm + 1);
    }
};

WARREN_TEST(MonkeyTest)

} // namespace warren::test

#include "MonkeyTest.moc"
