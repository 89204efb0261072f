#pragma once

#include "programs/run/AgentSource.h"
#include "programs/run/Protocol.h"

namespace warren {

/// A program in a seat, with a process of its own that is started again whenever it breaks.
class ProgramAgentSource final : public AgentSource {
public:
    /// `game` is the one that the program plays, and `seat` its place in the matches that it will
    /// be given. `hasStarted` is shared by all the chairs of one program.
    ProgramAgentSource(const GameType& game, Seat seat, const Program& program,
                       std::atomic<bool>& hasStarted, const Cancel& cancel)
        : game_(game), seat_(seat), program_(program), hasStarted_(hasStarted), cancel_(cancel) {}

    int prepare(Size size) override;
    void expectLockstep() override;
    void allow() override;
    std::unique_ptr<Agent> start(int slot, const Match& match) override;
    void end(int slot) override;
    void stopAtLimit(int moves) override;
    Fault located(Fault fault) const override { return program_.located(std::move(fault)); }
    QList<TracedFile> code() const override;
    bool dismiss() override;

private:
    [[noreturn]] void refuseToStart();

    const GameType& game_;
    Seat seat_;
    const Program& program_;
    std::atomic<bool>& hasStarted_;
    const Cancel& cancel_;
    std::unique_ptr<Protocol> protocol_;
    Fault failure_; ///< Why there is no protocol after prepare().
    Size size_;
    int capacity_ = 1;
    bool isInLockstep_ = false;
    bool isUsed_ = false;
};

} // namespace warren
