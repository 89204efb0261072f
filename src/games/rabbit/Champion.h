#pragma once

#include "games/rabbit/FoxTracker.h"
#include "games/rabbit/PossibleFoxCells.h"
#include "games/rabbit/TrapSearch.h"

namespace warren::rabbit {

/// The best built-in rabbit. It takes the safest route to a lone bush, around which it can dodge
/// for ever. It learns about the hunt only through look().
class Champion final : public Player {
public:
    /// `rules` selects the given fox to predict. The rabbit is not told if it faces another fox.
    Champion(Game& game, const Entity& self, Rules rules = Rules::Burch);
    Champion(const Champion&) = delete;
    Champion& operator=(const Champion&) = delete;
    ~Champion() override = default;

    Decision decide() override;

private:
    Decision circle(Cell bush);
    Decision safestMove() const;
    int foxStepsLeft() const;
    double dangerAt(Cell cell, TrapSearch& traps) const;
    double catchOdds(Cell rabbit, const FoxHypothesis& fox, int depth) const;

    FieldMap map_;
    FoxTracker tracker_;
    PossibleFoxCells possibleCells_;
    std::optional<Cell> loneBush_; ///< The lone bush that the rabbit has reached.
};

} // namespace warren::rabbit
