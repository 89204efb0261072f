// Times the frames of a running hunt in the real window: the View's work and the painting.

#include "games/Catalog.h"
#include "ui/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QThread>

int main(int argc, char** argv) try {
    constexpr int framesToAMove = 8;
    const QApplication application(argc, argv);
    warren::MainWindow window;
    window.show();
    for (const QString id : {"rabbit:22x22:1", "rabbit:256x256:1"}) {
        window.open(id);
        warren::GameController& game = *window.controller();
        game.load({id}, warren::PlayerChoice::builtIn("dodger"));
        QThread::msleep(200);
        QCoreApplication::processEvents();
        std::vector<double> times;
        for (int frame = 0; frame < game.timeline().length() * framesToAMove; ++frame) {
            QElapsedTimer clock;
            clock.start();
            if (frame % framesToAMove == 0)
                game.seek(frame / framesToAMove + 1);
            game.view().setProgress(double(frame % framesToAMove) / framesToAMove);
            // Once for the scene's change, and once for the paint that it asks for.
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
        std::sort(times.begin(), times.end());
        std::printf("Frame of %s: median %.1f ms, 99th percentile %.1f ms\n", qPrintable(id),
                    times[times.size() / 2], times[times.size() * 99 / 100]);
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
