#pragma once

#include "core/Match.h"
#include "games/puzzle/Puzzle.h"

namespace warren::puzzle {

/// Adapts Puzzle to Match. Actions are Steps, and Outcome::figure is the par.
class Walk final : public Match {
public:
    enum Cause { Stopped, UsedUpMoves };

    Walk(Level level, Seed seed);

    const Puzzle& sight() const { return puzzle_; }
    /// Returns the last step tried, even if it was refused.
    std::optional<Step> last() const { return last_; }
    bool wasRefused() const { return refused_; }

    std::unique_ptr<Match> clone() const override { return std::make_unique<Walk>(*this); }
    bool isOver() const override { return puzzle_.isSolved(); }
    Outcome outcome() const override {
        return {puzzle_.isSolved(), puzzle_.moveCount(),
                !isOver() && tries_ >= moveLimit() ? UsedUpMoves : Stopped, par_};
    }
    int moveLimit() const override {
        return movesForEachCell * puzzle_.level().tiles.size().area();
    }
    void apply(Action action) override;
    Briefing briefing(Seat seat) const override;
    void observe(Seat seat, std::vector<int>& numbers) const override;

    static constexpr int movesForEachCell = 100;

private:
    Puzzle puzzle_;
    Seed seed_;
    int par_;
    std::optional<Step> last_;
    int tries_ = 0;
    bool refused_ = false;
};

/// `match` must be a Walk.
inline const Puzzle& modelOf(const Match& match) {
    return static_cast<const Walk&>(match).sight();
}

inline int parIn(const Outcome& outcome) {
    return outcome.figure;
}

} // namespace warren::puzzle
