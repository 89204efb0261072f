#pragma once

#include "core/GameType.h"

namespace warren {

/// One seat of game after game, on one thread. It gives the agent for each.
class AgentSource {
public:
    static constexpr int mostAtOnce = 256;

    AgentSource() = default;
    virtual ~AgentSource() = default;
    Q_DISABLE_COPY_MOVE(AgentSource)

    /// Gets ready for boards of this size, and returns how many games it can hold at once. Throws
    /// ProgramError if its program has never started.
    virtual int prepare(Size /*size*/) { return mostAtOnce; }
    /// Says that from now on each answer is waited for before anything else is asked.
    virtual void expectLockstep() {}
    /// Grants one game's limits, to all that is asked until the next call.
    virtual void allow() {}
    /// The agent for a game in `slot`. It may throw as a ProcessChannel does, and must not be asked
    /// after end() or dismiss().
    virtual std::unique_ptr<Agent> start(int slot, const Match& match) = 0;
    virtual void end(int /*slot*/) {}

    /// Stops a program that is out of moves, and throws ProcessChannel::Broken with where it was.
    virtual void stopAtLimit(int /*moves*/) {}
    /// A fault that an agent threw, in the student's terms.
    virtual Fault located(Fault fault) const { return fault; }
    /// The source that its traces refer to, if it is being traced.
    virtual QList<TracedFile> code() const { return {}; }
    /// Ends its process, so that prepare() starts another. True if that had finished a game.
    virtual bool dismiss() { return false; }
};

class BuiltInAgentSource final : public AgentSource {
public:
    BuiltInAgentSource(const GameType& game, int player) : game_(game), player_(player) {}

    std::unique_ptr<Agent> start(int /*slot*/, const Match& match) override {
        return game_.builtIn(player_, match);
    }

private:
    const GameType& game_;
    int player_;
};

} // namespace warren
