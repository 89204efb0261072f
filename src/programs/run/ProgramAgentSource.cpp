#include "programs/run/ProgramAgentSource.h"

#include "core/Text.h"
#include "programs/run/BuildError.h"

namespace warren {
namespace {

/// Answers with a fault, for a program that has started before but failed to restart.
class Absentee final : public Agent {
public:
    explicit Absentee(Fault fault) : fault_(std::move(fault)) {}
    Answer answer(const Observation& /*observation*/) override { return fault_; }

private:
    Fault fault_;
};

} // namespace

int ProgramAgentSource::prepare(Size size) {
    if (protocol_ && size == size_)
        return capacity_;
    dismiss();
    protocol_ = std::make_unique<Protocol>(game_, program_, cancel_);
    size_ = size;
    try {
        capacity_ = std::max(1, protocol_->greet(size));
    } catch (const ProcessChannel::Broken& broken) {
        failure_ = located(broken.fault);
        if (!hasStarted_)
            refuseToStart();
        dismiss();
        return 1;
    }
    hasStarted_ = true;
    return capacity_;
}

void ProgramAgentSource::refuseToStart() {
    const QString printed = startOf(protocol_->takePrinted(), 4000);
    dismiss();
    if (program_.suspectToolchain)
        program_.suspectToolchain(cancel_);
    ProgramError error(
        ProgramError::Stage::Start,
        (Text::tr("The program could not start. %1").arg(failure_.explained()) + '\n' + printed)
            .trimmed(),
        failure_.file, failure_.line);
    error.diagnostics = {failure_};
    if (seat_ != playerSeat)
        throw OpponentError(error);
    throw ProgramError(error);
}

void ProgramAgentSource::expectLockstep() {
    if (protocol_ && !std::exchange(isInLockstep_, true))
        protocol_->link().expectLockstep();
}

void ProgramAgentSource::allow() {
    if (protocol_)
        protocol_->link().allow(gameAllowance);
}

std::unique_ptr<Agent> ProgramAgentSource::start(int slot, const Match& match) {
    if (!protocol_)
        return std::make_unique<Absentee>(failure_);
    return protocol_->start(slot, match.briefing(seat_));
}

void ProgramAgentSource::end(int slot) {
    if (!protocol_)
        return;
    protocol_->end(slot);
    isUsed_ = true;
}

void ProgramAgentSource::stopAtLimit(int moves) {
    protocol_->link().giveUp(
        Fault::Kind::Limit,
        Text::tr("It reached the limit of %1 actions for this board.").arg(grouped(moves)));
}

QList<TracedFile> ProgramAgentSource::code() const {
    return program_.isTraced() && protocol_ ? protocol_->code() : QList<TracedFile>();
}

bool ProgramAgentSource::dismiss() {
    protocol_.reset();
    isInLockstep_ = false;
    return std::exchange(isUsed_, false);
}

} // namespace warren
