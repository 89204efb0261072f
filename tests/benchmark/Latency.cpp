// How long the real window can leave input waiting, through each stage of the longest game.

#include "ui/MainWindow.h"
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

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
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
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
