#pragma once

#include "grading/league/PairResult.h"
#include "programs/ComputerPlayer.h"

#include <deque>
#include <mutex>

namespace warren {

/// Plays a league. Each pair has processes of its own, so neither the order of the pairs nor the
/// number of threads changes anything. Each meeting is kept in the cache, so a league that was
/// interrupted resumes, and a new entrant plays only its own pairs.
class LeagueRun {
public:
    /// Called from any thread, one at a time, whenever the league has changed.
    using Progress = std::function<void(const League&)>;

    LeagueRun(League league, bool confined, const Cancel& cancel);

    /// Plays the pairs that are waiting. It leaves out a program that does not build or start, or
    /// that uses up its budget. Throws Cancelled, or a ProgramError that blames the computer.
    League play(int jobs, const Progress& progress);
    /// One pair's hunts. Throws Cancelled or ProgramError.
    PairResult meet(League::Pair pair);

private:
    struct Runner {
        std::mutex mutex;
        std::optional<ComputerPlayer> contestant;
        std::shared_ptr<Budget> budget;
    };

    ComputerPlayer contestant(League::Side side, int entrant);
    void admit(League::Side side, int entrant, const Progress& progress);
    void playPair(League::Pair pair, const Progress& progress);
    PairResult hunt(const ComputerPlayer& pair) const;
    void forEach(qsizetype count, int jobs, const std::function<void(qsizetype)>& work);
    void change(const std::function<void(League&)>& edit, const Progress& progress);

    const League given_;
    bool confined_;
    Cancel stop_;
    std::array<std::deque<Runner>, 2> runners_;
    std::mutex mutex_;
    League latest_;
};

} // namespace warren
