#pragma once

#include "games/rabbit/HuntGame.h"
#include "games/rabbit/HuntScoring.h"

namespace warren::rabbit {

/// Rabbit Hunt under one set of rules.
class RabbitGame final : public HuntGame {
public:
    static const RabbitGame& under(Rules rules);

    const Scoring& scoring() const override { return scoring_; }
    const GameType* otherSide() const override;
    std::unique_ptr<Agent> builtIn(int player, const Match& match) const override;
    std::unique_ptr<Agent> given(Seat seat, const Match& start) const override;
    Outcome playBuiltIn(int player, std::unique_ptr<Match> start) const override;
    Outcome playGenerated(int player, Size size, Seed seed) const override;

    /// Returns the number of hops: a rabbit that moves less earns more stars.
    int effort(const Match& start, const std::vector<Move>& moves,
               const Outcome& outcome) const override;
    QString verdict(const Match& start) const override;

private:
    explicit RabbitGame(Rules rules);
    static GameInfo infoFor(Rules rules);

    HuntScoring scoring_;
};

} // namespace warren::rabbit
