#pragma once

#include "programs/run/AgentSource.h"
#include "programs/run/GameRunner.h"

namespace warren {

/// Plays games between chairs, as many at once as they can all hold. The rules run here.
class RefereedGameRunner final : public GameRunner {
public:
    /// The player's, and then the opponent's unless that is the usual one.
    using AgentSources = std::vector<std::unique_ptr<AgentSource>>;

    RefereedGameRunner(const GameType& game, AgentSources agentSources, const Cancel& cancel)
        : game_(game), agentSources_(std::move(agentSources)), cancel_(cancel) {}

    void play(int count, const Starts& starts, const Sink& sink) override;
    void playDealt(Size size, int count, const Seeds& seeds, const Sink& sink) override;
    Record record(const Match& start, const Record& blank) override;

private:
    using Matches = std::vector<std::unique_ptr<Match>>;

    /// Returns how many games like this one to play at once.
    int prepare(const Match& match);
    Referee begin(int slot, std::unique_ptr<Match> match, const Record* blank);
    std::vector<PlayedGame> playTogether(Matches matches);
    /// With a `blank`, it keeps all that happens there.
    PlayedGame playAlone(const Match& start, Record* blank);

    const GameType& game_;
    AgentSources agentSources_;
    const Cancel& cancel_;
    bool mayGroup_ = true; ///< False once a group has broken.
};

} // namespace warren
