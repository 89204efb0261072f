#include "ui/play/Playback.h"

namespace warren {

Playback::Playback(Timeline timeline, Origin origin)
    : timeline_(std::move(timeline)), origin_(origin), target_(timeline_.cursor()) {
    moveCursor(target_);
}

void Playback::moveCursor(int position) {
    timeline_.seek(position);
    furthestStep_ = std::max(furthestStep_, stepShown());
    hasShownEnd_ = hasShownEnd_ || (timeline_.atEnd() && timeline_.isFinished() && stepShown() > 0);
}

int Playback::span() const {
    constexpr int minSpan = 20;
    if (const int limit = timeline_.game().info().stepLimit; limit > 0)
        return limit;
    return hasShownEnd_ ? furthestStep_
                        : static_cast<int>(roundedUp(std::max(minSpan, furthestStep_ + 1)));
}

int Playback::positionOfStep(int step) const {
    int low = 0;
    int high = step > 0 ? timeline_.length() : 0;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (timeline_.at(middle)->outcome().steps <= step)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

void Playback::run() {
    if (timeline_.atEnd())
        moveCursor(0);
    isRunning_ = true;
    target_ = timeline_.length();
}

void Playback::step() {
    isRunning_ = false;
    target_ = std::min(timeline_.cursor() + 1, timeline_.length());
}

void Playback::seek(int position) {
    isRunning_ = false;
    moveCursor(position);
    target_ = timeline_.cursor();
}

bool Playback::advance(int moves) {
    if (timeline_.cursor() >= target_) {
        isRunning_ = false;
        return false;
    }
    moveCursor(std::min(target_, timeline_.cursor() + moves));
    return true;
}

bool Playback::takeEnding() {
    return origin_ == Origin::Played && timeline_.atEnd() && timeline_.isFinished() &&
           !std::exchange(hasEnded_, true);
}

int Playback::firstTurn() const {
    return isPersonsTurnIn(timeline_.start()) ? 0 : 1;
}

bool Playback::canAct() const {
    const bool branches = allowsUndo() && target_ < timeline_.length();
    return timeline_.record().isByHand() && (branches || !timeline_.end().isOver());
}

Playback::Reply Playback::act(const std::vector<Move>& moves) {
    if (!canAct())
        return Reply::Refused;
    // A move made during an animation follows the position that was being animated to.
    const int from = actingPosition();
    if (from < timeline_.length() && !allowsUndo()) {
        seek(timeline_.length());
        return Reply::Returned;
    }
    seek(from);
    while (!timeline_.atEnd() && !isPersonsTurnIn(timeline_.now()))
        seek(timeline_.cursor() + 1);
    if (moves.empty() || timeline_.now().isOver())
        return Reply::Nothing;
    if (!isPersonsTurnIn(timeline_.now()))
        return Reply::TooSoon;
    const Reply reply = timeline_.atEnd() ? Reply::Made : Reply::Branched;
    timeline_.act(moves.front());
    for (std::size_t next = 1; next < moves.size() && !timeline_.end().isOver(); ++next)
        timeline_.append(moves[next]);
    hasEnded_ = false;
    isRunning_ = moves.size() > 1;
    target_ = timeline_.length();
    return reply;
}

void Playback::addOpponentAnswer(const Answer& answer) {
    const bool isFollowing = target_ == timeline_.length();
    if (const auto* move = std::get_if<Move>(&answer))
        timeline_.append(*move);
    else
        timeline_.forfeit(std::get<Fault>(answer));
    if (isFollowing)
        target_ = timeline_.length();
}

bool Playback::canUndo() const {
    return timeline_.record().isByHand() && allowsUndo() && timeline_.cursor() > firstTurn();
}

void Playback::undo() {
    // In a one-player game, refused moves do not count as steps, so undo skips them.
    const bool isAlone = timeline_.game().info().seats.size() <= 1;
    const int steps = timeline_.now().outcome().steps;
    do {
        seek(timeline_.cursor() - 1);
    } while (timeline_.cursor() > firstTurn() && (isAlone ? timeline_.now().outcome().steps == steps
                                                          : !isPersonsTurnIn(timeline_.now())));
}

} // namespace warren
