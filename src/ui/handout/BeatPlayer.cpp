#include "ui/handout/BeatPlayer.h"

namespace warren {

BeatPlayer::BeatPlayer() {
    connect(&animator_, &Animator::movesDue, this, &BeatPlayer::playPictures);
    connect(&animator_, &Animator::progressed, this,
            [this] { Q_EMIT progressed(animator_.progress()); });
}

void BeatPlayer::add(const Beat& beat) {
    waiting_.push_back(beat);
    if (!animator_.isActive())
        playPictures(1);
}

void BeatPlayer::catchUp() {
    playPictures(std::ssize(waiting_) + 1);
}

void BeatPlayer::clear() {
    waiting_.clear();
    animator_.stop();
}

void BeatPlayer::playPictures(qsizetype count) {
    while (count > 0 && !waiting_.empty()) {
        const Beat beat = std::move(waiting_.front());
        waiting_.pop_front();
        count -= beat.kind == Beat::Kind::Shown ? 1 : 0;
        Q_EMIT played(beat);
    }
    if (count == 0)
        animator_.start();
    else
        animator_.stop();
    Q_EMIT progressed(animator_.progress());
}

} // namespace warren
