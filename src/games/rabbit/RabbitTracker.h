#pragma once

#include "games/rabbit/FieldMap.h"
#include "games/rabbit/Game.h"
#include "games/rabbit/Habit.h"

#include <cstdint>
#include <vector>

namespace warren::rabbit {

/// One guess at the rabbit's position and habit.
struct RabbitHypothesis {
    Cell cell;
    Habit habit = Habit::Freezes;
    int weight = 0; ///< How many samples this guess stands for.
};

/// A probability distribution over the rabbit's cell and habit. A good rabbit leaves a line before
/// the fox can look along it, so the fox learns mostly from where it sees nothing.
class RabbitTracker {
public:
    explicit RabbitTracker(const FieldMap& map);

    /// Advances the odds by a turn. Update the map first. `rabbit` is the rabbit's cell, if
    /// visible.
    void update(Cell fox, std::optional<Cell> rabbit);

    /// Samples rabbits in proportion to their odds. The weights add up to about `count`.
    std::vector<RabbitHypothesis> sample(int count, Game& game) const;

private:
    /// Odds are integers, so that every machine gets the same result. Only their ratios matter.
    using Odds = std::int64_t;

    Grid<Odds>& oddsOf(Habit habit) { return odds_[static_cast<std::size_t>(habit)]; }
    const Grid<Odds>& oddsOf(Habit habit) const { return odds_[static_cast<std::size_t>(habit)]; }
    void scatter();
    void dodge(Habit habit, Cell fox);
    void pinTo(Cell rabbit);
    void ruleOutAllSeenFrom(Cell fox);
    bool isAllRuledOut() const;

    const FieldMap& map_;
    std::array<Grid<Odds>, habits.size()> odds_;
    std::vector<Cell> inSight_; ///< The cells that the fox can see this turn.
};

} // namespace warren::rabbit
