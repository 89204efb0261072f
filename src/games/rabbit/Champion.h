#pragma once

#include "games/rabbit/FoxTracker.h"

namespace warren::rabbit {

/// The best built-in rabbit. It makes for a lone bush, where it cannot be caught, by the steps
/// that the fox is least likely to punish. It learns about the hunt only through look().
class Champion final : public Player {
public:
    /// `rules` says which fox it is up against, as any student knows.
    Champion(Game& game, const Entity& self, Rules rules = Rules::Burch);
    Champion(const Champion&) = delete;
    Champion& operator=(const Champion&) = delete;
    ~Champion() override = default;

    Decision decide() override;

private:
    std::optional<Cell> lookAround();
    Decision circle(Cell home);
    Decision safestMove() const;
    double dangerAt(Cell cell) const;
    double outlook(Cell rabbit, const Guess& fox, int depth) const;

    Chart chart_;
    FoxTracker tracker_;
    std::optional<Cell> home_; ///< The lone bush that it has reached.
};

} // namespace warren::rabbit
