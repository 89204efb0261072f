#pragma once

#include "grading/handout/RunEvent.h"
#include "ui/play/Animator.h"

#include <deque>

namespace warren {

/// Lets beats out at the speed slider's pace: each picture has the time of one move.
class RunEventPlayer : public QObject {
    Q_OBJECT

public:
    RunEventPlayer();

    Animator& animator() { return animator_; }
    void add(const RunEvent& event);
    /// Plays all that are waiting, at once.
    void catchUp();
    /// Drops them.
    void clear();

Q_SIGNALS:
    void played(const warren::RunEvent& event);
    /// How far to draw the way to the last picture.
    void progressed(double progress);

private:
    void playPictures(qsizetype count);

    Animator animator_;
    std::deque<RunEvent> waiting_;
};

} // namespace warren
