#include "programs/InteractiveOpponent.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "programs/run/ProcessChannel.h"

namespace warren {

Answer InteractiveOpponent::answerTo(const Record& record) {
    const std::vector<Move>& moves = record.moves;
    if (!agent_ || record.board != board_ || appliedMoves_.size() > moves.size() ||
        !std::equal(appliedMoves_.begin(), appliedMoves_.end(), moves.begin()))
        begin(record.board);
    source_->resetLimits();
    while (appliedMoves_.size() < moves.size()) {
        if (match_->seatToMove() == opponentSeat)
            if (Answer answer = ask(); !agent_)
                return answer;
        apply(moves[appliedMoves_.size()]);
    }
    Answer answer = ask();
    if (const auto* move = std::get_if<Move>(&answer))
        apply(*move);
    return answer;
}

void InteractiveOpponent::begin(const Board& board) {
    if (std::exchange(agent_, nullptr))
        source_->end(0);
    board_ = board;
    appliedMoves_.clear();
    match_ = catalog::start(board);
    source_->prepare(match_->briefing(opponentSeat).size);
    agent_ = source_->start(0, *match_);
}

Answer InteractiveOpponent::ask() {
    Answer answer;
    try {
        agent_->prompt(Observation(*match_));
        answer = agent_->answer(Observation(*match_));
    } catch (const ProcessChannel::Broken& broken) {
        answer = source_->located(broken.fault);
    }
    if (std::holds_alternative<Quit>(answer))
        answer = Fault{Fault::Kind::Error, Text::tr("It gave up.")};
    if (std::holds_alternative<Fault>(answer)) {
        agent_.reset();
        source_->stopProcess();
    }
    return answer;
}

void InteractiveOpponent::apply(Move move) {
    match_->apply(move.action);
    appliedMoves_.push_back(move);
}

} // namespace warren
