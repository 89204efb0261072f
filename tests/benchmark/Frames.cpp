// Times the frames of each game as it runs and ends in the real window, at 1920×1080.

#include "ui/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QThread>

namespace {

using warren::GameController;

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
        isTiming_ = true;
        const bool result = QApplication::notify(receiver, event);
        isTiming_ = false;
        spent_ += static_cast<double>(clock.nsecsElapsed()) / 1e6;
        if (std::exchange(hasPainted_, false))
            times_.push_back(std::exchange(spent_, 0));
        return result;
    }

    /// The frames of the game's last 60 moves, at about eight to a move, and of its ending.
    std::vector<double> framesOf(GameController& game) {
        game.animator().setSpeed(45);
        game.seek(game.timeline().length() - 60);
        QEventLoop settling;
        QTimer::singleShot(500, &settling, &QEventLoop::quit);
        settling.exec();
        times_.clear();
        spent_ = 0;
        game.run();
        while (game.isAnimating())
            processEvents(QEventLoop::WaitForMoreEvents);
        std::sort(times_.begin(), times_.end());
        return times_;
    }

private:
    std::vector<double> times_;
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
        const std::vector<double> times = application.framesOf(game);
        std::printf("Frame of %s%s: median %.1f ms, 99th percentile %.1f ms, of %zu\n", id,
                    isRevealed ? ", all shown" : "", times[times.size() / 2],
                    times[times.size() * 99 / 100], times.size());
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
