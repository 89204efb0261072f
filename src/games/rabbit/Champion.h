#pragma once

#include "games/rabbit/FoxTracker.h"
#include "games/rabbit/PossibleFoxCells.h"
#include "games/rabbit/TrapSearch.h"

namespace warren::rabbit {

/// The best built-in rabbit. It makes for a lone bush, where it cannot be caught, by the steps
/// that the fox is least likely to punish. It learns about the hunt only through look().
class Champion final : public Player {
public:
    /// `rules` says which is the given fox, as any student knows. It is not told if it faces
    /// another.
    Champion(Game& game, const Entity& self, Rules rules = Rules::Burch);
    Champion(const Champion&) = delete;
    Champion& operator=(const Champion&) = delete;
    ~Champion() override = default;

    Decision decide() override;

private:
    std::optional<Cell> lookAround();
    Decision circle(Cell home);
    Decision safestMove() const;
    int foxStepsLeft() const;
    double dangerAt(Cell cell, TrapSearch& doom) const;
    double outlook(Cell rabbit, const FoxHypothesis& fox, int depth) const;

    FieldMap map_;
    FoxTracker tracker_;
    PossibleFoxCells prowl_;
    std::optional<Cell> home_; ///< The lone bush that it has reached.
};

} // namespace warren::rabbit
