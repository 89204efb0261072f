#pragma once

#include "classroom/assess/Assess.h"
#include "ui/workspace/history/History.h"

namespace warren {

/// What the Grade panel has been asked to grade. run() builds the players, calls assess() and
/// records the grades in the players' histories, so it belongs on another thread.
struct GradeRequest {
    Assignment assignment;
    Seed seed = Batch::practiceSeed;
    PlayerChoice player = {};
    std::optional<PlayerChoice> against = {};
    /// Compares with the newest other graded version in the history instead, if there is any.
    bool isAgainstLastVersion = false;
    /// The board on screen. A player that is written for only this board is graded on it alone.
    std::optional<Board> board = {};
    OpponentChoice opponent = {};
    QString historyPath = {};       ///< The program whose history is kept.
    QList<PlayerId> inHistory = {}; ///< The players that are versions of that program.

    /// Passes to `warn` any trouble with keeping the history, which does not cost the grade. Throws
    /// InputError, ProgramError or Cancelled.
    ComparedGrade run(const Cancel& cancel, const BatchRun::Progress& progress,
                      const std::function<void(const QString&)>& warn) const;
};

} // namespace warren
