#pragma once

#include "grading/batch/BatchRun.h"
#include "ui/panels/history/History.h"

namespace warren {

/// A grade that the window has been asked for, to be carried out on another thread.
struct GradeJob {
    struct Entrant {
        PlayerChoice choice;
        /// The file in whose history its standing is kept; empty if it has none.
        QString history = {};
    };

    struct Result {
        ComparedGrade grading;
        QString trouble; ///< With keeping the history, which costs the grade nothing.
    };

    Batch batch;
    Entrant player;
    std::optional<Entrant> against = {};
    /// Then it is against the latest other version that has been graded, if there is one.
    bool isAgainstLastVersion = false;
    /// A board to play in place of the batch, if the player is plainly written for it.
    std::optional<Board> board = {};
    OpponentChoice opponent = {}; ///< Whom both players face.

    /// Throws InputError, ProgramError or Cancelled.
    Result run(const Cancel& cancel, const BatchRun::Progress& progress) const;
};

} // namespace warren
