#include "ui/play/Animator.h"

#include <cmath>

namespace warren {
namespace {

constexpr double slowestMove = 1800;
constexpr double fastestMove = 5;
constexpr double shortestGlide = 60;
constexpr double hurry = 5;
constexpr int frameMilliseconds = 16;

} // namespace

Animator::Animator() {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Animator::tick);
    pace();
}

double Animator::movesASecond(int speed) {
    return 1000 / (slowestMove * std::pow(fastestMove / slowestMove, speed / 100.0));
}

double Animator::millisecondsPerMove() const {
    return 1000 / movesASecond(speed_) / (isHurried_ ? hurry : 1);
}

void Animator::setHurried(bool hurried) {
    isHurried_ = hurried;
    pace();
}

bool Animator::glides() const {
    return motion_ && millisecondsPerMove() >= shortestGlide;
}

void Animator::setSpeed(int speed) {
    speed_ = std::clamp(speed, 0, 100);
    pace();
}

void Animator::setMotion(bool motion) {
    motion_ = motion;
    pace();
}

void Animator::pace() {
    const int interval = glides() ? frameMilliseconds
                                  : static_cast<int>(std::clamp<double>(
                                        millisecondsPerMove(), frameMilliseconds, shortestGlide));
    // Setting the interval restarts the timer, so dragging the slider would stop it from firing.
    if (interval != timer_.interval())
        timer_.setInterval(interval);
}

void Animator::start() {
    done_ = 0;
    clock_.start();
    timer_.start();
}

double Animator::progress() const {
    return isActive() && glides() ? done_ : 1;
}

void Animator::tick() {
    // The elapsed time is capped, so that a stall does not skip moves.
    constexpr qint64 longestGap = 100;
    done_ += static_cast<double>(std::min(clock_.restart(), longestGap)) / millisecondsPerMove();
    const int due = static_cast<int>(done_);
    done_ -= due;
    if (due > 0)
        Q_EMIT movesDue(due);
    else if (glides())
        Q_EMIT progressed();
}

} // namespace warren
