#pragma once

#include "games/rabbit/CatchScoring.h"
#include "games/rabbit/HuntGame.h"

namespace warren::rabbit {

/// Rabbit Hunt under Burch's rules, with the fox as the player. The rabbit still moves first.
class FoxGame final : public HuntGame {
public:
    static const FoxGame& instance();

    const Scoring& scoring() const override { return scoring_; }
    const GameType* otherSide() const override;
    std::unique_ptr<Agent> builtIn(int player, const Match& match) const override;
    std::unique_ptr<Agent> given(Seat seat, const Match& start) const override;
    /// Returns the step on which the rabbit was caught.
    int effort(const Match& /*start*/, const std::vector<Move>& /*moves*/,
               const Outcome& outcome) const override {
        return outcome.steps;
    }
    QString verdict(const Match& start) const override;

private:
    FoxGame();
    static GameInfo foxInfo();

    CatchScoring scoring_;
};

} // namespace warren::rabbit
