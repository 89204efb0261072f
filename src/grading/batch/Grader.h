#pragma once

#include "grading/batch/BatchRun.h"

namespace warren {

/// Grades a player of any game: the batch, the check at other sizes and, for a program, the
/// check that it repeats.
class Grader {
public:
    Grader(const Batch& batch, int jobs, const Cancel& cancel)
        : batch_(batch), jobs_(jobs), cancel_(cancel) {}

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
};

/// Whether a program is plainly written for this one level: it wins there, and on at most 4 of 20
/// generated boards. Never so of a game whose levels are lessons. Throws as Grader::grade() does.
bool isWrittenFor(const ComputerPlayer& player, const Board& board, const Cancel& cancel);

} // namespace warren
