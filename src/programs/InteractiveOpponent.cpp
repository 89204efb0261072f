#include "programs/InteractiveOpponent.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "programs/run/ProcessChannel.h"

namespace warren {

Answer InteractiveOpponent::answerTo(const Record& record) {
    const std::vector<Move>& moves = record.moves;
    if (!agent_ || record.board != board_ || heard_.size() > moves.size() ||
        !std::equal(heard_.begin(), heard_.end(), moves.begin()))
        begin(record.board);
    chair_->allow();
    while (heard_.size() < moves.size()) {
        if (match_->seatToMove() == opponentSeat)
            if (Answer answer = ask(); !agent_)
                return answer;
        hear(moves[heard_.size()]);
    }
    Answer answer = ask();
    if (const auto* move = std::get_if<Move>(&answer))
        hear(*move);
    return answer;
}

void InteractiveOpponent::begin(const Board& board) {
    if (std::exchange(agent_, nullptr))
        chair_->end(0);
    board_ = board;
    heard_.clear();
    match_ = catalog::start(board);
    chair_->prepare(match_->briefing(opponentSeat).size);
    agent_ = chair_->start(0, *match_);
}

Answer InteractiveOpponent::ask() {
    Answer answer;
    try {
        agent_->prompt(Observation(*match_));
        answer = agent_->answer(Observation(*match_));
    } catch (const ProcessChannel::Broken& broken) {
        answer = chair_->located(broken.fault);
    }
    if (std::holds_alternative<Quit>(answer))
        answer = Fault{Fault::Kind::Error, Text::tr("It gave up.")};
    if (std::holds_alternative<Fault>(answer)) {
        agent_.reset();
        chair_->dismiss();
    }
    return answer;
}

void InteractiveOpponent::hear(Move move) {
    match_->apply(move.action);
    heard_.push_back(move);
}

} // namespace warren
