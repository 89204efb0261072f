#pragma once

#include "games/rabbit/Field.h"
#include "games/rabbit/FieldMap.h"

namespace warren::rabbit {

/// One guess at the fox's position and internal state.
struct FoxHypothesis {
    Cell cell;
    Direction facing;
    int chase = -1; ///< Steps left to where the fox saw the rabbit; -1 when not chasing.
    float odds = 0;
};

/// A probability distribution over the given fox's state. Each turn, it moves every guess as that
/// fox would move, and drops the guesses that contradict what the rabbit sees.
class FoxTracker {
public:
    FoxTracker(const FieldMap& map, Rules rules) : map_(map), rules_(rules) {}

    /// Advances the guesses by a turn. Update the map first. `fox` is the fox's cell, if visible.
    void update(Cell rabbit, std::optional<Cell> fox, bool isFirstTurn);

    /// Returns the guesses, whose odds add up to 1.
    const std::vector<FoxHypothesis>& guesses() const { return guesses_; }

    /// Returns whether all guesses were ever wrong at once, which suggests a different fox.
    bool wasSurprised() const { return wasSurprised_; }

    /// Returns the likeliest next state of `fox` once the rabbit is at `rabbit`.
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
    std::vector<int> slots_; ///< For each cell and facing, the index in next_ of the latest guess.
};

} // namespace warren::rabbit
