#pragma once

#include "grading/handout/RunEvent.h"
#include "ui/play/Animator.h"

#include <deque>

namespace warren {

/// Plays queued RunEvents at the speed slider's pace. Each picture lasts as long as one move.
class RunEventPlayer : public QObject {
    Q_OBJECT

public:
    RunEventPlayer();

    Animator& animator() { return animator_; }
    void add(const RunEvent& event);
    /// Plays all the queued events immediately.
    void catchUp();
    /// Discards the queued events.
    void clear();

Q_SIGNALS:
    void played(const warren::RunEvent& event);
    /// Reports the progress, from 0 to 1, of the animation towards the latest picture.
    void progressed(double progress);

private:
    void playPictures(qsizetype count);

    Animator animator_;
    std::deque<RunEvent> waiting_;
};

} // namespace warren
