#pragma once

#include "core/GameType.h"
#include "games/rabbit/Field.h"
#include "games/rabbit/HuntNarrator.h"
#include "games/rabbit/HuntScoring.h"

namespace warren::rabbit {

/// Rabbit Hunt under one set of rules.
class RabbitGame final : public GameType {
public:
    enum Tool { BushTool, RabbitTool, FoxTool, GrassTool };

    explicit RabbitGame(Rules rules);

    const Scoring& scoring() const override { return scoring_; }
    const Narrator& narrator() const override { return narrator_; }
    std::unique_ptr<Agent> builtIn(int player, const Match& match) const override;
    std::unique_ptr<Agent> given(Seat seat, const Match& start) const override;
    Outcome playBuiltIn(int player, std::unique_ptr<Match> start) const override;
    Outcome playDealt(int player, Size size, Seed seed) const override;

    /// The rabbit's hops: the one that keeps its nerve, and its place, is the better.
    int effort(const Match& start, const std::vector<Move>& moves,
               const Outcome& outcome) const override;
    std::unique_ptr<Match> deal(Size size, Seed seed) const override;
    Size sizeOf(const Match& start) const override;
    std::unique_ptr<Match> read(const LevelText& level, Reading reading) const override;
    QString levelBody(const Match& match) const override;
    QString verdict(const Match& start) const override;
    QString edited(const LevelText& level, const Stroke& stroke) const override;
    QString blankLevel(Size size) const override;

private:
    Rules rules_;
    HuntScoring scoring_;
    HuntNarrator narrator_;
};

} // namespace warren::rabbit
