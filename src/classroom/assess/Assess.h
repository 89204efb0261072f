#pragma once

#include "classroom/assess/Result.h"
#include "classroom/assignment/Assignment.h"
#include "classroom/download/Submission.h"
#include "grading/batch/BatchRun.h"

namespace warren {

/// The work to assess: files from a download; the path of a file, a folder or an archive; or a
/// player that is built in or already built.
using Candidate = std::variant<Submission, QString, ComputerPlayer>;

/// How assess() runs the work. None of this is part of the assignment that students see.
struct AssessOptions {
    Seed seed = Batch::practiceSeed;
    bool confined = true;
    /// With one job, even a player that keeps state between games gets a repeatable result.
    int jobs = 1;
    /// The seconds of CPU time and sleep for all of a player's games, or nullopt for no limit.
    std::optional<qint64> budget = {};
    QString preferredFile = {}; ///< The player to take if a Submission has several.
    /// Reuses and saves a batch's grade in the cache. The result is also kept small, with no
    /// charts, no examples of failed requirements and fewer losses.
    bool usesCache = false;
    bool runsChecks = true; ///< Also plays at other sizes, and checks that the player repeats.
    bool coaches =
        false; ///< Adds Result::coaching to a cached grade, if the assignment asks for it.
    qint64 mostGames = Batch::mostGames; ///< Cuts the batch short, for an estimate.
    int listedGames = 0;                 ///< How many of the first games to keep in Grade::listed.
    std::optional<ComputerPlayer> opponent = {}; ///< Replaces the assignment's opponent.
    std::optional<ComputerPlayer> against = {};  ///< A second player to compare on the same games.
    BatchRun::Progress progress = {};
};

/// Finds, builds and runs a student's work. This is the only way from code to a Result. Work that
/// cannot run gets a Result that says why. Throws Cancelled, or InputError if a path is unreadable.
Result assess(const Assignment& assignment, const Candidate& candidate,
              const AssessOptions& options, const Cancel& cancel);

/// Returns an empty measurement of the kind that assess() makes for this assignment.
Measurement blankMeasurement(const Assignment& assignment, Seed seed);

} // namespace warren
