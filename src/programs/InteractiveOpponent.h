#pragma once

#include "programs/ComputerPlayer.h"

namespace warren {

/// A computer opponent for a person, asked for one move at a time. Create, use and destroy it on
/// one thread, because a child process ends with the thread that started it.
class InteractiveOpponent {
public:
    /// `cancel` must outlive this object.
    InteractiveOpponent(ComputerPlayer opponent, const Cancel& cancel)
        : opponent_(std::move(opponent)), source_(opponent_.agentSource(opponentSeat, cancel)) {}

    /// Returns the opponent's next Move in `record`, or its Fault. If `record` does not continue
    /// the previous call's game, the earlier turns are replayed first. Each call gets a whole
    /// game's limits. Throws ProgramError or Cancelled; after Cancelled, this object is unusable.
    Answer answerTo(const Record& record);

private:
    void begin(const Board& board);
    Answer ask();
    void apply(Move move);

    ComputerPlayer opponent_;
    std::unique_ptr<AgentSource> source_;
    std::unique_ptr<Agent> agent_; ///< This is null between games.
    std::unique_ptr<Match> match_;
    Board board_;
    std::vector<Move> appliedMoves_;
};

} // namespace warren
