// Times the frames of each game as it runs and ends in the real window, at 1920×1080.

#include "ui/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QThread>

#include <ctime>

namespace {

using warren::GameController;

/// In milliseconds. CPU time leaves out the waits, which on a busy machine are other programs'.
struct Times {
    std::vector<double> clock;
    std::vector<double> work;
};

double percentile(std::vector<double> times, std::size_t rank) {
    std::sort(times.begin(), times.end());
    return times.at(times.size() * rank / 100);
}

/// A frame's time is all the time spent on events since the last: the move, the painting, handing
/// the picture to the display, and anything else, such as saving the game.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread())
            return QApplication::notify(receiver, event);
        hasPainted_ = hasPainted_ || event->type() == QEvent::Paint;
        if (isTiming_)
            return QApplication::notify(receiver, event);
        QElapsedTimer clock;
        clock.start();
        const std::clock_t workBefore = std::clock();
        isTiming_ = true;
        const bool result = QApplication::notify(receiver, event);
        isTiming_ = false;
        spent_ += static_cast<double>(clock.nsecsElapsed()) / 1e6;
        worked_ += 1000.0 * static_cast<double>(std::clock() - workBefore) / CLOCKS_PER_SEC;
        if (std::exchange(hasPainted_, false)) {
            times_.clock.push_back(std::exchange(spent_, 0));
            times_.work.push_back(std::exchange(worked_, 0));
        }
        return result;
    }

    /// The frames of the game's last 60 moves, at about eight to a move, and of its ending.
    Times framesOf(GameController& game) {
        game.animator().setSpeed(45);
        game.seek(game.timeline().length() - 60);
        QEventLoop settling;
        QTimer::singleShot(500, &settling, &QEventLoop::quit);
        settling.exec();
        times_ = {};
        spent_ = worked_ = 0;
        game.run();
        while (game.isAnimating())
            processEvents(QEventLoop::WaitForMoreEvents);
        return times_;
    }

private:
    Times times_;
    double worked_ = 0;
    double spent_ = 0;
    bool isTiming_ = false;
    bool hasPainted_ = false;
};

} // namespace

int main(int argc, char** argv) try {
    struct Case {
        const char* id;
        const char* player;
        bool isRevealed;
    };
    TimedApplication application(argc, argv);
    warren::MainWindow window;
    window.show();
    window.setGeometry(0, 0, 1920, 1080);
    std::vector<double> all;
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
        const Times times = application.framesOf(game);
        std::printf(
            "Frame of %s%s: median %.1f ms, 99th percentile %.1f ms (of CPU time, %.1f and %.1f)\n",
            id, isRevealed ? ", all shown" : "", percentile(times.clock, 50),
            percentile(times.clock, 99), percentile(times.work, 50), percentile(times.work, 99));
        std::fflush(stdout);
        all.insert(all.end(), times.clock.begin(), times.clock.end());
    }
    const auto quick = std::ranges::count_if(all, [](double time) { return time < 8; });
    std::printf("All %zu frames: %.2f%% under 8 ms\n", all.size(),
                100.0 * static_cast<double>(quick) / static_cast<double>(all.size()));
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
