#include "ui/handout/RunEventPlayer.h"

namespace warren {

RunEventPlayer::RunEventPlayer() {
    connect(&animator_, &Animator::movesDue, this, &RunEventPlayer::playPictures);
    connect(&animator_, &Animator::progressed, this,
            [this] { Q_EMIT progressed(animator_.progress()); });
}

void RunEventPlayer::add(const RunEvent& event) {
    waiting_.push_back(event);
    if (!animator_.isActive())
        playPictures(1);
}

void RunEventPlayer::catchUp() {
    playPictures(std::ssize(waiting_) + 1);
}

void RunEventPlayer::clear() {
    waiting_.clear();
    animator_.stop();
}

void RunEventPlayer::playPictures(qsizetype count) {
    while (count > 0 && !waiting_.empty()) {
        const RunEvent event = std::move(waiting_.front());
        waiting_.pop_front();
        count -= event.kind == RunEvent::Kind::Shown ? 1 : 0;
        Q_EMIT played(event);
    }
    if (count == 0)
        animator_.start();
    else
        animator_.stop();
    Q_EMIT progressed(animator_.progress());
}

} // namespace warren
