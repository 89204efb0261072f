// How long the real window keeps someone waiting: for input, through each stage of the longest
// game, and for a player that they have just changed.

#include "ui/MainWindow.h"
#include "ui/class/ClassWindow.h"
#include "ui/common/Store.h"

#include <QApplication>
#include <QElapsedTimer>

namespace {

using warren::GameController;

/// Calls `each` every 50 ms for this long, and prints the longest that events went unanswered.
void stage(const char* name, int milliseconds, const std::function<void(int)>& each) {
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer beat;
    QObject::connect(&beat, &QTimer::timeout,
                     [&] { longest = std::max(longest, sinceBeat.restart()); });
    QTimer input;
    QObject::connect(&input, &QTimer::timeout, [&, count = 0]() mutable { each(count++); });
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    sinceBeat.start();
    beat.start(1);
    input.start(50);
    loop.exec();
    std::printf("Longest wait for input, %s: %lld ms\n", name,
                std::max(longest, sinceBeat.elapsed()));
}

void once(const char* name, const std::function<void()>& action) {
    stage(name, 2000, [&](int count) {
        if (count == 0)
            action();
    });
}

void waitUntil(const std::function<bool()>& isDone) {
    const QDeadlineTimer deadline(60'000);
    while (!isDone()) {
        if (deadline.hasExpired())
            throw std::runtime_error("The window did not answer");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// The milliseconds from an action until `isDone`.
qint64 timeOf(QWidget& window, const char* action, const std::function<bool()>& isDone) {
    QElapsedTimer spent;
    spent.start();
    window.findChild<QAction*>(action)->trigger();
    waitUntil(isDone);
    window.repaint();
    return spent.elapsed();
}

/// Each time, the starter is changed, so that no build is found in the cache.
void timeWriting(warren::MainWindow& window, const char* language, const char* create,
                 const char* comment) {
    constexpr int runs = 5;
    window.open("rabbit:22x22:2");
    GameController& game = *window.controller();
    const auto isTraced = [&] { return !game.timeline().record().traces.isEmpty(); };
    timeOf(window, create, isTraced);
    auto& editor = *window.findChild<warren::CodeEditor*>("editor");
    QTimer tick;
    tick.start(100);
    QList<qint64> hunts;
    QList<qint64> estimates;
    for (int run = 0; run < runs; ++run) {
        editor.appendPlainText(comment + QString::number(QDateTime::currentMSecsSinceEpoch()));
        hunts.append(timeOf(window, "actionBuild", isTraced));
        game.stop();
        estimates.append(timeOf(window, "actionGrade",
                                [&] { return window.findChild<QLabel*>("score")->isVisible(); }));
        window.findChild<warren::GradePanel*>()->cancel();
        timeOf(window, "actionCode", [] { return true; });
    }
    QList<qint64> steps;
    timeOf(window, "actionToStart", [] { return true; });
    for (int step = 0; step < 300; ++step)
        steps.append(
            timeOf(window, step % 4 == 3 ? "actionIntoBack" : "actionInto", [] { return true; }));
    QList<qint64> underlines;
    const QWidget& problems = *window.findChild<QWidget*>("problems");
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer spent;
        spent.start();
        editor.appendPlainText(QString("(%1").arg(run));
        waitUntil([&] { return problems.isVisible(); });
        underlines.append(spent.elapsed());
        editor.undo();
        waitUntil([&] { return !problems.isVisible(); });
    }
    for (auto [name, times] : {std::pair{"F5 to a traced hunt on the board", hunts},
                               {"Ctrl+G to the first estimate", estimates},
                               {"A step in the debugger, painted", steps},
                               {"The last key to an underlined error", underlines}}) {
        std::sort(times.begin(), times.end());
        std::printf("%s, in %s: median %lld ms, from %lld to %lld\n", name, language,
                    times[times.size() / 2], times.first(), times.last());
    }
}

void timeCoach(warren::MainWindow& window) {
    window.findChild<QAction*>("actionNewJava")->trigger();
    waitUntil([&] { return !window.controller()->isBusy(); });
    QElapsedTimer spent;
    spent.start();
    const qint64 first = timeOf(window, "actionCoach", [&] {
        return window.findChild<QWidget*>("FindingCard") != nullptr;
    });
    waitUntil([&] { return window.findChild<QAbstractButton*>("startCoach")->text() != "Cancel"; });
    std::printf("The coach on the Java starter: its first finding in %lld ms, and all in %lld ms\n",
                first, spent.elapsed());
}

/// Applies an item to each student of a marking that has a rubric, and goes on to the next student.
void timeMarking(const QString& path) {
    warren::ClassWindow window;
    window.show();
    window.open(path);
    QTimer tick;
    tick.start(100);
    waitUntil([&] { return window.document() != nullptr && window.document()->book().similarity; });
    window.findChild<QAction*>("actionNextFile")->trigger();
    QList<qint64> times;
    for (qsizetype done = 0; done < window.document()->book().students.size(); ++done) {
        QElapsedTimer spent;
        spent.start();
        window.findChild<warren::RubricPanel*>()->toggle(0);
        window.findChild<QAction*>("actionFinishRubric")->trigger();
        QCoreApplication::processEvents();
        window.repaint();
        times.append(spent.elapsed());
    }
    std::ranges::sort(times);
    std::printf("Applying an item and going to the next student: median %lld ms, longest %lld ms\n",
                times[times.size() / 2], times.last());
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    if (argc > 1) {
        timeMarking(argv[1]);
        return 0;
    }
    auto window = std::make_unique<warren::MainWindow>();
    window->show();
    window->open("demon:classic");
    GameController& game = *window->controller();
    QCoreApplication::processEvents();
    once("playing it",
         [&] { game.load({"demon:64x64:3"}, warren::PlayerChoice::builtIn("random")); });
    const int length = game.timeline().length();
    once("going to its end, and saving it", [&] { game.seek(length); });
    stage("stepping back", 3000, [&](int count) { game.seek(length - count); });
    stage("scrubbing", 3000, [&](int count) { game.seek(count * 104'729 % length); });
    game.animator().setSpeed(100);
    once("running it", [&] {
        game.seek(length - 1000);
        game.run();
    });
    once("opening it", [&] { window->open(warren::store::gamePath("demon")); });
    window->close();
    window = std::make_unique<warren::MainWindow>();
    once("bringing it back at the next start", [&] { window->show(); });
    std::printf("That game has %d moves\n", window->controller()->timeline().length());
    timeWriting(*window, "Java", "actionNewJava", "// ");
    timeWriting(*window, "Python", "actionNewPython", "# ");
    timeCoach(*window);
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
