#pragma once

#include "grading/batch/BatchRun.h"

namespace warren {

/// Plays a batch for a player of any game. With `runsChecks`, it also plays at other board sizes
/// and checks that a program plays the same game the same way twice.
class Grader {
public:
    Grader(const Batch& batch, int jobs, const Cancel& cancel, bool runsChecks = true)
        : batch_(batch), jobs_(jobs), cancel_(cancel), runsChecks_(runsChecks) {}

    /// `against` must face the same opponent. `progress` is as for BatchRun::play(). Throws
    /// Cancelled or ProgramError.
    ComparedGrade grade(const ComputerPlayer& player,
                        const std::optional<ComputerPlayer>& against = {},
                        const BatchRun::Progress& progress = {}) const;

private:
    SizeCheck check(const ComputerPlayer& player, Size size) const;
    Grade::Repeats repeats(const ComputerPlayer& player, BatchRun::Samples samples) const;
    Grade::Repeats repeatsUnopposed(const ComputerPlayer& player) const;

    Batch batch_;
    int jobs_;
    const Cancel& cancel_;
    bool runsChecks_;
};

/// Returns whether a program is written for only this level: it wins there, and on at most 4 of 20
/// generated boards. Always false in a game whose levels are lessons. Throws as grade() does.
bool isWrittenFor(const ComputerPlayer& player, const Board& board, const Cancel& cancel);

} // namespace warren
