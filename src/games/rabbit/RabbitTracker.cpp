#include "games/rabbit/RabbitTracker.h"

#include <numeric>
#include <utility>

namespace warren::rabbit {
namespace {

/// The odds of one unit of priorWeightOf(), large enough to be halved many times.
constexpr std::int64_t oneShare = 1 << 30;
/// The shares that a sighting adds, divided among the habits that predicted it.
constexpr int sharesForSighting = 200;

} // namespace

RabbitTracker::RabbitTracker(const FieldMap& map) : map_(map) {
    scatter();
}

void RabbitTracker::update(Cell fox, std::optional<Cell> rabbit) {
    inSight_.clear();
    for (const Direction line : Direction::all())
        for (Cell cell = fox + line.delta(); !map_.isBush(cell); cell = cell + line.delta())
            inSight_.push_back(cell);
    for (const Habit habit : habits)
        dodge(habit, fox);

    if (rabbit) {
        pinTo(*rabbit);
        return;
    }
    ruleOutAllSeenFrom(fox);
    if (isAllRuledOut()) {
        // This rabbit has none of the habits, so it may be anywhere.
        scatter();
        ruleOutAllSeenFrom(fox);
    }
}

void RabbitTracker::scatter() {
    for (const Habit habit : habits) {
        oddsOf(habit) = Grid<Odds>(map_.size());
        forEachCell(map_.size(), [&](Cell cell) {
            oddsOf(habit)[cell] = map_.isBush(cell) ? 0 : priorWeightOf(habit) * oneShare;
        });
    }
}

void RabbitTracker::dodge(Habit habit, Cell fox) {
    // Remove all the visible rabbits before placing any, so that none dodges twice.
    std::vector<std::pair<Cell, Odds>> lifted;
    lifted.reserve(inSight_.size());
    for (const Cell cell : inSight_)
        if (oddsOf(habit)[cell] > 0)
            lifted.emplace_back(cell, std::exchange(oddsOf(habit)[cell], 0));
    for (const auto& [cell, odds] : lifted) {
        const Landings landings = landingsOf(habit, map_, cell, fox);
        for (const Cell landing : landings.all())
            oddsOf(habit)[landing] += odds / landings.count;
    }
}

/// No habit is ruled out by a sighting, as none may be quite right.
void RabbitTracker::pinTo(Cell rabbit) {
    Odds predicted = 1;
    for (const Grid<Odds>& odds : odds_)
        predicted += odds[rabbit];
    for (const Habit habit : habits) {
        const Odds gained = sharesForSighting * oddsOf(habit)[rabbit] / predicted;
        oddsOf(habit) = Grid<Odds>(map_.size());
        oddsOf(habit)[rabbit] = (priorWeightOf(habit) + gained) * oneShare;
    }
}

void RabbitTracker::ruleOutAllSeenFrom(Cell fox) {
    const auto ruleOut = [&](Cell cell) {
        for (Grid<Odds>& odds : odds_)
            odds[cell] = 0;
    };
    ruleOut(fox);
    for (const Cell cell : inSight_)
        ruleOut(cell);
    for (const Cell bush : map_.bushes())
        ruleOut(bush);
}

bool RabbitTracker::isAllRuledOut() const {
    return std::ranges::all_of(odds_, [](const Grid<Odds>& odds) {
        return std::ranges::all_of(odds.values(), [](Odds each) { return each == 0; });
    });
}

// Systematic sampling: lays the odds end to end, and picks `count` evenly spaced points.
std::vector<RabbitHypothesis> RabbitTracker::sample(int count, Game& game) const {
    Odds total = 0;
    for (const Grid<Odds>& odds : odds_)
        total = std::accumulate(odds.values().begin(), odds.values().end(), total);
    const Odds spacing = total / count + 1;
    Odds toNextPick = spacing * game.randomInt(0, 99) / 100;
    std::vector<RabbitHypothesis> guesses;
    for (const Habit habit : habits)
        forEachCell(map_.size(), [&](Cell cell) {
            int picks = 0;
            for (toNextPick -= oddsOf(habit)[cell]; toNextPick < 0; toNextPick += spacing)
                ++picks;
            if (picks > 0)
                guesses.push_back({cell, habit, picks});
        });
    return guesses;
}

} // namespace warren::rabbit
