#pragma once

#include "grading/batch/Batch.h"
#include "grading/coach/CoachReport.h"
#include "programs/ComputerPlayer.h"

namespace warren {

struct CoachOptions {
    static constexpr qint64 mostGames = 20'000;

    Size size = {}; ///< Empty for the game's usual size.
    Seed seed = Batch::practiceSeed;
    std::optional<qint64> games = {}; ///< The games on which the findings are measured.
    int jobs = 1;
    std::optional<ComputerPlayer> opponent = {};
    /// Is given the findings so far, and the share of the work that is done. Any thread may call
    /// it, but only one at a time.
    std::function<void(const CoachReport& soFar, double done)> progress = {};
};

/// Finds the lines of a program that cost it the most games, or the most points or moves. Throws
/// InputError for a built-in player, or ProgramError or Cancelled.
CoachReport coach(const ComputerPlayer& player, const CoachOptions& options, const Cancel& cancel);

} // namespace warren
