#pragma once

#include "programs/run/AgentSource.h"
#include "programs/run/GameRunner.h"

namespace warren {

/// Plays games through a Referee, as many at once as every AgentSource supports.
class RefereedGameRunner final : public GameRunner {
public:
    /// Holds the player's source, and then the opponent's unless the opponent is the default.
    using AgentSources = std::vector<std::unique_ptr<AgentSource>>;

    RefereedGameRunner(const GameType& game, AgentSources agentSources, const Cancel& cancel)
        : game_(game), agentSources_(std::move(agentSources)), cancel_(cancel) {}

    void play(int count, const Starts& starts, const Sink& sink) override;
    void playGenerated(Size size, int count, const Seeds& seeds, const Sink& sink) override;
    Record record(const Match& start, const Record& blank) override;

private:
    using Matches = std::vector<std::unique_ptr<Match>>;

    /// Prepares the agent sources, and returns how many games of this size to play at once.
    int prepare(const Match& match);
    Referee begin(int slot, std::unique_ptr<Match> match, const Record* blank);
    std::vector<PlayedGame> playTogether(Matches matches);
    /// If `blank` is not null, the whole game is recorded in it.
    PlayedGame playAlone(const Match& start, Record* blank);

    const GameType& game_;
    AgentSources agentSources_;
    const Cancel& cancel_;
    bool mayGroup_ = true; ///< This becomes false once a group of games has failed.
};

} // namespace warren
