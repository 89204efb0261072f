#pragma once

#include "programs/run/AgentSource.h"
#include "programs/run/Protocol.h"

namespace warren {

/// Supplies agents that are backed by a program's process, which is restarted after a failure.
class ProgramAgentSource final : public AgentSource {
public:
    /// `game` is the game that the program plays, and `seat` is its seat in the matches passed to
    /// start(). All the agent sources of one program share `hasStarted`.
    ProgramAgentSource(const GameType& game, Seat seat, const Program& program,
                       std::atomic<bool>& hasStarted, const Cancel& cancel)
        : game_(game), seat_(seat), program_(program), hasStarted_(hasStarted), cancel_(cancel) {}

    int prepare(Size size) override;
    void expectLockstep() override;
    void resetLimits() override;
    std::unique_ptr<Agent> start(int slot, const Match& match) override;
    void end(int slot) override;
    void stopAtLimit(int moves) override;
    Fault located(Fault fault) const override { return program_.located(std::move(fault)); }
    QList<TracedFile> code() const override;
    bool stopProcess() override;

private:
    [[noreturn]] void throwStartError();

    const GameType& game_;
    Seat seat_;
    const Program& program_;
    std::atomic<bool>& hasStarted_;
    const Cancel& cancel_;
    std::unique_ptr<Protocol> protocol_;
    Fault failure_; ///< Why prepare() left `protocol_` null.
    Size size_;
    int capacity_ = 1;
    bool isInLockstep_ = false;
    bool isUsed_ = false;
};

} // namespace warren
