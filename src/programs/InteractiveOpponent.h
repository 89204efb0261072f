#pragma once

#include "programs/ComputerPlayer.h"

namespace warren {

/// The opponent of a person, asked for one move at a time. Make, ask and destroy it on one thread,
/// as a process ends with the thread that started it.
class InteractiveOpponent {
public:
    /// `cancel` must outlast it.
    InteractiveOpponent(ComputerPlayer opponent, const Cancel& cancel)
        : opponent_(std::move(opponent)), chair_(opponent_.agentSource(opponentSeat, cancel)) {}

    /// Its Move, or else its Fault, at the end of a game in which it is to move. If that is not the
    /// game that it last moved in, it is first shown all the turns so far. Each call has a whole
    /// game's limits. Throws ProgramError, or Cancelled, after which it is of no more use.
    Answer answerTo(const Record& record);

private:
    void begin(const Board& board);
    Answer ask();
    void hear(Move move);

    ComputerPlayer opponent_;
    std::unique_ptr<AgentSource> chair_;
    std::unique_ptr<Agent> agent_; ///< Null between games.
    std::unique_ptr<Match> match_;
    Board board_;
    std::vector<Move> heard_;
};

} // namespace warren
