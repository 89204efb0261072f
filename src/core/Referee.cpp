#include "core/Referee.h"

#include <climits>

namespace warren {

Referee::Referee(std::unique_ptr<Match> start, Agents agents, Record record, Keeps keeps)
    : match_(std::move(start)), agents_(std::move(agents)), record_(std::move(record)),
      keeps_(keeps), limit_(agents_[playerSeat]->hasMoveLimit() ? match_->moveLimit() : INT_MAX) {}

void Referee::prompt() {
    if (!std::exchange(isPrompted_, true))
        agentToMove().prompt(Observation(*match_));
}

bool Referee::step() {
    if (isFinished())
        return false;
    prompt();
    Answer answer = agentToMove().answer(Observation(*match_));
    if (std::holds_alternative<Waiting>(answer))
        return false;
    isPrompted_ = false;
    recordOutput();
    if (const auto* move = std::get_if<Move>(&answer))
        make(*move);
    else if (auto* fault = std::get_if<Fault>(&answer))
        lose(std::move(*fault));
    else
        lose(std::nullopt);
    return true;
}

void Referee::make(Move move) {
    match_->apply(move.action);
    record_.moves.push_back(move);
}

void Referee::lose(std::optional<Fault> fault) {
    hasStopped_ = true;
    if (match_->seatToMove() == playerSeat) {
        record_.fault = std::move(fault);
    } else {
        record_.opponentFault = std::move(fault);
        make({forfeit});
    }
}

void Referee::playOut(const Cancel& cancel) {
    while (step())
        cancel.check();
}

void Referee::fail(Fault fault) {
    recordOutput();
    lose(std::move(fault));
}

void Referee::recordOutput() {
    if (keeps_ != Keeps::Everything || match_->seatToMove() != playerSeat)
        return;
    if (const QString printed = agentToMove().takePrinted(); !printed.isEmpty())
        record_.printed[record_.length()] += printed;
    if (auto trace = agentToMove().takeTrace())
        record_.traces[record_.length()] = std::move(*trace);
}

} // namespace warren
