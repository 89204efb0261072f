#pragma once

#include "games/rabbit/Field.h"
#include "games/rabbit/FieldMap.h"

namespace warren::rabbit {

/// One guess at where the fox is and what it has in mind.
struct FoxHypothesis {
    Cell cell;
    Direction facing;
    int chase = -1; ///< Steps left to where it saw the rabbit; -1 when it is not chasing.
    float odds = 0;
};

/// Everywhere the given fox may be. Each turn it moves every guess as that fox would move, and
/// drops those that the rabbit would have seen.
class FoxTracker {
public:
    FoxTracker(const FieldMap& chart, Rules rules) : map_(chart), rules_(rules) {}

    /// Brings the guesses up to this turn, once the chart has this turn's looks.
    /// `fox` is where the fox is in sight, if it is.
    void update(Cell rabbit, std::optional<Cell> fox, bool isFirstTurn);

    /// The guesses; their odds add up to 1.
    const std::vector<FoxHypothesis>& guesses() const { return guesses_; }

    /// True once every guess has been wrong, which suggests that this is not the given fox.
    bool wasSurprised() const { return wasSurprised_; }

    /// The likeliest next state of `fox` once the rabbit is at `rabbit`.
    FoxHypothesis likeliestMove(FoxHypothesis fox, Cell rabbit) const;

private:
    void scatter(Cell rabbit, int nearest, bool facingNorth);
    bool isInSight(Cell fox, Cell rabbit) const;
    bool chases(FoxHypothesis& fox, Cell rabbit) const;
    void wander(FoxHypothesis fox);
    void wanderAtRandom(FoxHypothesis fox, bool mayRedraw);
    bool tryStep(FoxHypothesis& fox, Direction way, Direction facing);
    void add(const FoxHypothesis& guess);
    void keepOnly(Cell rabbit, std::optional<Cell> fox);

    const FieldMap& map_;
    Rules rules_;
    bool wasSurprised_ = false;
    std::vector<FoxHypothesis> guesses_;
    std::vector<FoxHypothesis> next_;
    std::vector<int> slots_; ///< For each cell and facing, where its wandering guess is in next_.
};

} // namespace warren::rabbit
