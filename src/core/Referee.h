#pragma once

#include "core/Agent.h"
#include "core/Cancel.h"

namespace warren {

/// Plays one game: it asks the agent of each seat in turn, and writes the record.
class Referee {
public:
    using Agents = std::vector<std::unique_ptr<Agent>>;
    /// What to record. Batches keep only the moves, without a program's output or traces.
    enum class Keeps { Everything, Moves };

    /// `agents` has one agent for each seat. `record` names the board and the player.
    Referee(std::unique_ptr<Match> start, Agents agents, Record record = {},
            Keeps keeps = Keeps::Everything);

    const Match& match() const { return *match_; }
    const Record& record() const { return record_; }
    /// Returns whether the game is over or at its move limit, or an agent has quit or failed.
    bool isFinished() const {
        return hasStopped_ || record_.length() >= limit_ || match_->isOver();
    }

    /// Lets the agent that is to move start thinking. The game must not be finished.
    void prompt();
    /// Applies the next agent's answer. Returns false if the game was finished or the agent waits.
    bool step();
    /// Calls step() until it returns false. Throws Cancelled.
    void playOut(const Cancel& cancel = Cancel());
    /// Ends the game as a loss for the agent that is to move.
    void fail(Fault fault);
    void markAssisted() { record_.assisted = true; }

private:
    Agent& agentToMove() const { return *agents_[match_->seatToMove()]; }
    void recordOutput();
    void make(Move move);
    void lose(std::optional<Fault> fault);

    std::unique_ptr<Match> match_;
    Agents agents_;
    Record record_;
    Keeps keeps_;
    int limit_;
    bool isPrompted_ = false;
    bool hasStopped_ = false;
};

} // namespace warren
