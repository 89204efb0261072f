#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace warren {

/// Times the playback of moves at the speed slider's rate. It signals when moves are due, and
/// reports the progress of the current move.
class Animator : public QObject {
    Q_OBJECT

public:
    static constexpr int defaultSpeed = 35;

    Animator();

    /// `speed` is from 0 to 100, and takes effect even in the middle of a move.
    void setSpeed(int speed);
    /// With motion off, each move is drawn complete but still takes its usual time.
    void setMotion(bool motion);
    bool hasMotion() const { return motion_; }
    /// While hurried, moves play several times faster than the speed setting.
    void setHurried(bool hurried);
    double millisecondsPerMove() const;
    static double movesPerSecond(int speed);
    const QTimer& timer() const { return timer_; }

    /// Begins timing a move that has just been shown.
    void start();
    void stop() { timer_.stop(); }
    bool isActive() const { return timer_.isActive(); }
    /// Returns how much of the current move to draw, from 0 to 1.
    double progress() const;

Q_SIGNALS:
    void progressed();
    /// Emitted when the current move's time is up and `count` more moves are due.
    void movesDue(int count);

private:
    bool isSmooth() const;
    void updateInterval();
    void tick();

    QTimer timer_;
    QElapsedTimer clock_;
    int speed_ = defaultSpeed;
    bool motion_ = true;
    bool isHurried_ = false;
    double progress_ = 0;
};

} // namespace warren
