#pragma once

#include "games/rabbit/FieldMap.h"
#include "games/rabbit/Game.h"
#include "games/rabbit/Habit.h"

#include <cstdint>
#include <vector>

namespace warren::rabbit {

/// A rabbit that the fox imagines.
struct RabbitHypothesis {
    Cell cell;
    Habit habit = Habit::Freezes;
    int weight = 0; ///< How many of a sample it stands for.
};

/// The odds of each cell and habit that the rabbit may have. A good rabbit leaves a line before
/// the fox can look along it, so the fox learns mostly from where it sees nothing.
class RabbitTracker {
public:
    explicit RabbitTracker(const FieldMap& chart);

    /// Allows for the rabbit's latest move, once the chart has this turn's looks from `fox`.
    /// `rabbit` is where the rabbit is in sight, if it is.
    void update(Cell fox, std::optional<Cell> rabbit);

    /// Rabbits in proportion to their odds, with weights that add up to about `count`.
    std::vector<RabbitHypothesis> sample(int count, Game& game) const;

private:
    /// Odds are whole numbers, of which only the ratios matter, so that every machine agrees.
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
    std::vector<Cell> inSight_; ///< The grass along the fox's lines this turn.
};

} // namespace warren::rabbit
