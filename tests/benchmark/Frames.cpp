// Times the frames of each game in the real window at 1920×1080: the View's work, the painting,
// and handing the picture to the display. Each game's ending is included.

#include "ui/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QThread>

namespace {

using warren::GameController;

/// A frame for every eighth of a move, as the cursor goes through the last 200 moves at most.
std::vector<double> framesOf(GameController& game) {
    constexpr int framesToAMove = 8;
    constexpr int framesToAnEnding = 80;
    constexpr int mostMoves = 200;
    std::vector<double> times;
    const auto time = [&](const std::function<void()>& change) {
        QElapsedTimer clock;
        clock.start();
        change();
        // Once for the scene's change, and once for the paint that it asks for.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        // As between real frames, the display has time to take the picture.
        QThread::msleep(4);
    };
    const int length = game.timeline().length();
    const int first = std::max(0, length - mostMoves);
    game.seek(first);
    QThread::msleep(200);
    QCoreApplication::processEvents();
    for (int frame = 0; frame < (length - first) * framesToAMove; ++frame)
        time([&] {
            if (frame % framesToAMove == 0)
                game.seek(first + frame / framesToAMove + 1);
            game.view().setProgress(double(frame % framesToAMove) / framesToAMove);
        });
    for (int frame = 0; frame < framesToAnEnding; ++frame)
        time([&] {
            game.view().setFlourish(double(frame) / framesToAnEnding);
            game.view().setProgress(1);
        });
    std::sort(times.begin(), times.end());
    return times;
}

} // namespace

int main(int argc, char** argv) try {
    struct Case {
        const char* id;
        const char* player;
        bool isRevealed;
    };
    const QApplication application(argc, argv);
    warren::MainWindow window;
    window.show();
    window.setGeometry(0, 0, 1920, 1080);
    for (const auto& [id, player, isRevealed] : {Case{"rabbit:22x22:1", "dodger", true},
                                                 {"rabbit:22x22:1", "dodger", false},
                                                 {"rabbit:256x256:1", "dodger", true},
                                                 {"puzzle:5x5:1", "random", false},
                                                 {"puzzle:14x14:1", "explorer", false},
                                                 {"puzzle:32x32:1", "explorer", false},
                                                 {"demon:5x5:1", "random", false},
                                                 {"demon:14x14:1", "asker", false}}) {
        if (argc > 1 && !QString(id).startsWith(argv[1]))
            continue;
        window.open(id);
        GameController& game = *window.controller();
        game.load({id}, warren::PlayerChoice::builtIn(player));
        while (game.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        game.setRevealed(isRevealed);
        const std::vector<double> times = framesOf(game);
        std::printf("Frame of %s%s: median %.1f ms, 99th percentile %.1f ms, of %zu\n", id,
                    isRevealed ? ", all shown" : "", times[times.size() / 2],
                    times[times.size() * 99 / 100], times.size());
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
