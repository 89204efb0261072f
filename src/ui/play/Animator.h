#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace warren {

/// The QTimer behind a Controller, paced by the speed slider. It asks for moves to be shown and
/// says how far the current one has got, and is idle otherwise.
class Animator : public QObject {
    Q_OBJECT

public:
    static constexpr int usualSpeed = 35;

    Animator();

    /// From 0 to 100. It acts at once, even in the middle of a move.
    void setSpeed(int speed);
    /// Without motion, each move appears whole and then waits out its time.
    void setMotion(bool motion);
    bool hasMotion() const { return motion_; }
    /// Passes through moves in which nothing happens several times faster than the slider says.
    void setHurried(bool hurried);
    double millisecondsPerMove() const;
    static double movesASecond(int speed);
    const QTimer& timer() const { return timer_; }

    /// Begins timing a move that has just been shown.
    void start();
    void stop() { timer_.stop(); }
    bool isActive() const { return timer_.isActive(); }
    /// How far to draw the current move, from 0 to 1.
    double progress() const;

Q_SIGNALS:
    void progressed();
    /// The current move's time is up, and `count` more are due.
    void movesDue(int count);

private:
    bool glides() const;
    void pace();
    void tick();

    QTimer timer_;
    QElapsedTimer clock_;
    int speed_ = usualSpeed;
    bool motion_ = true;
    bool isHurried_ = false;
    double done_ = 0;
};

} // namespace warren
