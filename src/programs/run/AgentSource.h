#pragma once

#include "core/GameType.h"

namespace warren {

/// Supplies the Agent for one seat in a series of games. Use it from one thread only.
class AgentSource {
public:
    static constexpr int maxConcurrentGames = 256;

    AgentSource() = default;
    virtual ~AgentSource() = default;
    Q_DISABLE_COPY_MOVE(AgentSource)

    /// Prepares for boards of this size, and returns how many games can be in progress at once.
    /// Throws ProgramError if the program fails to start and has never started before.
    virtual int prepare(Size /*size*/) { return maxConcurrentGames; }
    /// Hints that from now on the caller waits for each answer before sending another request.
    virtual void expectLockstep() {}
    /// Grants one game's limits, which all requests share until the next call.
    virtual void resetLimits() {}
    /// Returns the agent for a new game in `slot`. The agent may throw what ProcessChannel throws,
    /// and must not be used after end() or stopProcess().
    virtual std::unique_ptr<Agent> start(int slot, const Match& match) = 0;
    virtual void end(int /*slot*/) {}

    /// Stops a program at the move limit, and throws ProcessChannel::Broken with its current line.
    virtual void stopAtLimit(int /*moves*/) {}
    /// Returns `fault` with the student's own file name and with advice.
    virtual Fault located(Fault fault) const { return fault; }
    /// Returns the source that the traces refer to, or an empty list if tracing is off.
    virtual QList<TracedFile> code() const { return {}; }
    /// Ends the process, so that prepare() starts another. Returns whether it had finished a game.
    virtual bool stopProcess() { return false; }
};

/// Supplies the agents of one of a game's built-in players.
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
