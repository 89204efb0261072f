#include "ui/play/Playback.h"

namespace warren {

Playback::Playback(Timeline timeline, Origin origin)
    : timeline_(std::move(timeline)), origin_(origin), target_(timeline_.cursor()) {}

void Playback::run() {
    if (timeline_.atEnd())
        timeline_.seek(0);
    isRunning_ = true;
    target_ = timeline_.length();
}

void Playback::step() {
    isRunning_ = false;
    target_ = std::min(timeline_.cursor() + 1, timeline_.length());
}

void Playback::seek(int position) {
    isRunning_ = false;
    timeline_.seek(position);
    target_ = timeline_.cursor();
}

bool Playback::advance(int moves) {
    if (timeline_.cursor() >= target_) {
        isRunning_ = false;
        return false;
    }
    timeline_.seek(std::min(target_, timeline_.cursor() + moves));
    return true;
}

bool Playback::takeEnding() {
    return origin_ == Origin::Played && timeline_.atEnd() && timeline_.isFinished() &&
           !std::exchange(hasEnded_, true);
}

bool Playback::canAct() const {
    const bool branches = allowsUndo() && target_ < timeline_.length();
    return timeline_.record().isByHand() && (branches || !timeline_.end().isOver());
}

Playback::Reply Playback::act(const std::vector<Move>& moves) {
    if (!canAct())
        return Reply::Refused;
    // A move made during an animation follows on from where that was heading.
    const int from = isRunning_ ? timeline_.cursor() : target_;
    if (from < timeline_.length() && !allowsUndo()) {
        seek(timeline_.length());
        return Reply::Returned;
    }
    seek(from);
    while (!timeline_.atEnd() && !isPlayersTurn())
        seek(timeline_.cursor() + 1);
    if (moves.empty() || timeline_.now().isOver())
        return Reply::Nothing;
    const Reply reply = timeline_.atEnd() ? Reply::Made : Reply::Branched;
    timeline_.act(moves.front());
    for (std::size_t next = 1; next < moves.size() && !timeline_.end().isOver(); ++next)
        timeline_.append(moves[next]);
    hasEnded_ = false;
    isRunning_ = moves.size() > 1;
    target_ = timeline_.length();
    return reply;
}

bool Playback::canUndo() const {
    return timeline_.record().isByHand() && allowsUndo() && timeline_.cursor() > 0;
}

void Playback::undo() {
    // Refused moves count for nothing, so go back past them to one that does.
    const int steps = timeline_.now().outcome().steps;
    do {
        seek(timeline_.cursor() - 1);
    } while (timeline_.cursor() > 0 &&
             (!isPlayersTurn() || timeline_.now().outcome().steps == steps));
}

} // namespace warren
