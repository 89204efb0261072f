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
    keepNotes();
    if (const auto* move = std::get_if<Move>(&answer)) {
        match_->apply(move->action);
        record_.moves.push_back(*move);
        return true;
    }
    if (auto* fault = std::get_if<Fault>(&answer))
        record_.fault = std::move(*fault);
    hasStopped_ = true;
    return true;
}

void Referee::playRound() {
    while (step() && match_->seatToMove() != playerSeat) {
    }
}

void Referee::playOut(const Cancel& cancel) {
    while (step())
        cancel.check();
}

void Referee::fail(Fault fault) {
    keepNotes();
    record_.fault = std::move(fault);
    hasStopped_ = true;
}

void Referee::keepNotes() {
    if (keeps_ != Keeps::Everything)
        return;
    if (const QString printed = agentToMove().takePrinted(); !printed.isEmpty())
        record_.printed[record_.length()] += printed;
    if (auto trace = agentToMove().takeTrace())
        record_.traces[record_.length()] = std::move(*trace);
}

} // namespace warren
