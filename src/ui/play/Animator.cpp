#include "ui/play/Animator.h"

#include <cmath>

namespace warren {
namespace {

constexpr double slowestMoveMs = 1800;
constexpr double fastestMoveMs = 5;
constexpr double shortestSmoothMoveMs = 60;
constexpr double hurryFactor = 5;
constexpr int frameMs = 16;

} // namespace

Animator::Animator() {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Animator::tick);
    updateInterval();
}

double Animator::movesPerSecond(int speed) {
    return 1000 / (slowestMoveMs * std::pow(fastestMoveMs / slowestMoveMs, speed / 100.0));
}

double Animator::millisecondsPerMove() const {
    return 1000 / movesPerSecond(speed_) / (isHurried_ ? hurryFactor : 1);
}

void Animator::setHurried(bool hurried) {
    isHurried_ = hurried;
    updateInterval();
}

bool Animator::isSmooth() const {
    return motion_ && millisecondsPerMove() >= shortestSmoothMoveMs;
}

void Animator::setSpeed(int speed) {
    speed_ = std::clamp(speed, 0, 100);
    updateInterval();
}

void Animator::setMotion(bool motion) {
    motion_ = motion;
    updateInterval();
}

void Animator::updateInterval() {
    const int interval = isSmooth() ? frameMs
                                    : static_cast<int>(std::clamp<double>(
                                          millisecondsPerMove(), frameMs, shortestSmoothMoveMs));
    // Setting the interval restarts the timer, so dragging the slider would stop it from firing.
    if (interval != timer_.interval())
        timer_.setInterval(interval);
}

void Animator::start() {
    progress_ = 0;
    clock_.start();
    timer_.start();
}

double Animator::progress() const {
    return isActive() && isSmooth() ? progress_ : 1;
}

void Animator::tick() {
    // The elapsed time is capped, so that a stall does not skip moves.
    constexpr qint64 longestGapMs = 100;
    progress_ +=
        static_cast<double>(std::min(clock_.restart(), longestGapMs)) / millisecondsPerMove();
    const int due = static_cast<int>(progress_);
    progress_ -= due;
    if (due > 0)
        Q_EMIT movesDue(due);
    else if (isSmooth())
        Q_EMIT progressed();
}

} // namespace warren
