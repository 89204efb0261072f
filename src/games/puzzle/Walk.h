#pragma once

#include "core/Match.h"
#include "games/puzzle/Puzzle.h"

namespace warren::puzzle {

/// A Puzzle as a Match. Its actions are Steps.
class Walk final : public Match {
public:
    Walk(Level level, Seed seed);

    const Puzzle& puzzle() const { return puzzle_; }
    bool wasRefused() const { return refused_; }

    std::unique_ptr<Match> clone() const override { return std::make_unique<Walk>(*this); }
    bool isOver() const override { return puzzle_.isSolved(); }
    Outcome outcome() const override;
    int moveLimit() const override { return 100 * puzzle_.level().tiles.size().area(); }
    void apply(Action action) override;
    void playBuiltIn(int player, std::vector<Move>* moves) override;
    Briefing briefing() const override;
    void observe(std::vector<int>& numbers) const override;
    QString narration() const override;
    QString summary() const override;
    QJsonObject details(const std::vector<Move>& moves) const override;
    QString levelBody() const override { return puzzle_.level().text(); }

private:
    Puzzle puzzle_;
    Seed seed_;
    int par_;
    std::optional<Step> last_;
    bool refused_ = false;
};

/// The puzzle behind a Match of this game.
inline const Puzzle& modelOf(const Match& match) {
    return static_cast<const Walk&>(match).puzzle();
}

} // namespace warren::puzzle
