#include "programs/run/ProgramAgentSource.h"

#include "core/Text.h"
#include "programs/run/BuildError.h"

namespace warren {
namespace {

/// Answers with a fault, for a program that has started before but failed to restart.
class FailedAgent final : public Agent {
public:
    explicit FailedAgent(Fault fault) : fault_(std::move(fault)) {}
    Answer answer(const Observation& /*observation*/) override { return fault_; }

private:
    Fault fault_;
};

} // namespace

int ProgramAgentSource::prepare(Size size) {
    if (protocol_ && size == size_)
        return capacity_;
    stopProcess();
    protocol_ = std::make_unique<Protocol>(game_, program_, cancel_);
    size_ = size;
    try {
        capacity_ = std::max(1, protocol_->handshake(size));
    } catch (const ProcessChannel::Broken& broken) {
        failure_ = located(broken.fault);
        if (!hasStarted_)
            throwStartError();
        stopProcess();
        return 1;
    }
    hasStarted_ = true;
    return capacity_;
}

void ProgramAgentSource::throwStartError() {
    const QString printed = truncatedOutput(protocol_->takePrinted(), 4000);
    stopProcess();
    if (program_.checkToolchain)
        program_.checkToolchain(cancel_);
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
        protocol_->channel().expectLockstep();
}

void ProgramAgentSource::resetLimits() {
    if (protocol_)
        protocol_->channel().resetLimits(gameTimeLimit);
}

std::unique_ptr<Agent> ProgramAgentSource::start(int slot, const Match& match) {
    if (!protocol_)
        return std::make_unique<FailedAgent>(failure_);
    return protocol_->start(slot, match.briefing(seat_));
}

void ProgramAgentSource::end(int slot) {
    if (!protocol_)
        return;
    protocol_->end(slot);
    isUsed_ = true;
}

void ProgramAgentSource::stopAtLimit(int moves) {
    protocol_->channel().terminate(
        Fault::Kind::Limit,
        Text::tr("It reached the limit of %1 actions for this board.").arg(grouped(moves)));
}

QList<TracedFile> ProgramAgentSource::code() const {
    return program_.isTraced() && protocol_ ? protocol_->code() : QList<TracedFile>();
}

bool ProgramAgentSource::stopProcess() {
    protocol_.reset();
    isInLockstep_ = false;
    return std::exchange(isUsed_, false);
}

} // namespace warren
