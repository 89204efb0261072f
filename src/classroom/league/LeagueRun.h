#pragma once

#include "classroom/league/PairResult.h"
#include "programs/ComputerPlayer.h"

#include <deque>
#include <mutex>

namespace warren {

/// Plays a league. Each pair runs in processes of its own, so neither the order of the pairs nor
/// the number of threads changes the results. Each pair's result is cached, so an interrupted
/// league resumes, and a new entrant plays only its own pairs.
class LeagueRun {
public:
    /// Called whenever the league has changed. Calls come from any thread, but never overlap.
    using Progress = std::function<void(const League&)>;

    LeagueRun(League league, bool confined, const Cancel& cancel);

    /// Plays the pairs that are waiting, and leaves out any program that does not build, does not
    /// start or uses up its budget. Throws Cancelled, or ProgramError if the computer is at fault.
    League play(int jobs, const Progress& progress);
    /// Plays one pair's hunts. Throws Cancelled or ProgramError.
    PairResult meet(League::Pair pair);

private:
    /// An entrant's program, built on first use, and the time budget for all its pairs.
    struct Runner {
        std::mutex mutex;
        std::optional<ComputerPlayer> player;
        std::shared_ptr<Budget> budget;
    };

    ComputerPlayer playerOf(League::Side side, int entrant);
    void admit(League::Side side, int entrant, const Progress& progress);
    void playPair(League::Pair pair, const Progress& progress);
    void forEach(qsizetype count, int jobs, const std::function<void(qsizetype)>& work);
    void change(const std::function<void(League&)>& edit, const Progress& progress);

    const League given_;
    bool confined_;
    Cancel stop_;
    std::array<std::deque<Runner>, 2> runners_;
    std::mutex mutex_; ///< Guards `latest_`.
    League latest_;
};

} // namespace warren
