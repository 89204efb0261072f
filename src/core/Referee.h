#pragma once

#include "core/Agent.h"
#include "core/Cancel.h"

namespace warren {

/// Plays one game: it asks the agent of each seat in turn, and writes the record.
class Referee {
public:
    using Agents = std::vector<std::unique_ptr<Agent>>;
    /// A batch has no use for what a program prints, nor for its traces.
    enum class Keeps { Everything, Moves };

    /// `agents` has one for each seat. `record` names the board and the player.
    Referee(std::unique_ptr<Match> start, Agents agents, Record record = {},
            Keeps keeps = Keeps::Everything);

    const Match& match() const { return *match_; }
    const Record& record() const { return record_; }
    /// The game is over, or has reached its move limit, or an agent has quit or failed.
    bool isFinished() const {
        return hasStopped_ || record_.length() >= limit_ || match_->isOver();
    }

    /// Lets the agent that is to move start thinking. The game must not be finished.
    void prompt();
    /// Takes that agent's answer. False if the game was finished, or the agent is waiting.
    bool step();
    /// Takes every step that can be taken. Throws Cancelled.
    void playOut(const Cancel& cancel = Cancel());
    /// Loses the game for the agent that is to move, which can no longer answer.
    void fail(Fault fault);
    void markAssisted() { record_.assisted = true; }

private:
    Agent& agentToMove() const { return *agents_[match_->seatToMove()]; }
    void keepNotes();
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
