#include "games/rabbit/RabbitTracker.h"

#include <numeric>

namespace warren::rabbit {
namespace {

/// The odds of one share on one cell: enough to be halved many times over.
constexpr std::int64_t oneShare = 1 << 30;
/// The shares that a sighting adds, divided among the habits that foretold it.
constexpr int sharesForSighting = 200;

/// Calls `visit` with each cell in sight of `fox`, and the direction of the fox from there.
template <typename Visit>
void forEachInSight(const Chart& chart, Cell fox, Visit visit) {
    for (const Direction line : Direction::all())
        for (Cell cell = fox + line.delta(); !chart.isBush(cell); cell = cell + line.delta())
            visit(cell, line.rotate(4));
}

} // namespace

RabbitTracker::RabbitTracker(const Chart& chart) : chart_(chart) {
    scatter();
}

void RabbitTracker::update(Cell fox, std::optional<Cell> rabbit) {
    // All are lifted before any lands, so that none dodges twice.
    landings_.clear();
    forEachInSight(chart_, fox, [&](Cell cell, Direction toFox) {
        for (int habit = 0; habit < std::ssize(habits); ++habit)
            if (odds_[habit][cell] > 0)
                dodge(habit, cell, toFox);
    });
    for (const auto& [odds, gain] : landings_)
        *odds += gain;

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
    for (int habit = 0; habit < std::ssize(habits); ++habit) {
        odds_[habit] = Grid<Odds>(chart_.size());
        forEachCell(chart_.size(), [&](Cell cell) {
            odds_[habit][cell] = chart_.isBush(cell) ? 0 : habits[habit].share * oneShare;
        });
    }
}

/// Lifts the odds from `cell`, and notes where they land. A cell not yet seen may be a bush, so
/// a little goes on to the habit's next turn.
void RabbitTracker::dodge(int habit, Cell cell, Direction toFox) {
    const Odds half = std::exchange(odds_[habit][cell], 0) / 2;
    for (const bool heads : {true, false}) {
        Odds left = half;
        for (const int turn : habits[habit].turns) {
            const Cell to = cell + habits[habit].way(toFox, turn, heads).delta();
            if (chart_.isBush(to))
                continue;
            const Odds stopped =
                chart_[to] == Chart::Mark::Unknown ? left / Chart::cellsPerBush : 0;
            landings_.emplace_back(&odds_[habit][to], left - stopped);
            left = stopped;
            if (left == 0)
                break;
        }
        if (left > 0)
            landings_.emplace_back(&odds_[habit][cell], left);
    }
}

/// No habit is ruled out by a sighting, as none may be quite right.
void RabbitTracker::pinTo(Cell rabbit) {
    Odds foretold = 1;
    for (const Grid<Odds>& odds : odds_)
        foretold += odds[rabbit];
    for (int habit = 0; habit < std::ssize(habits); ++habit) {
        const Odds gained = sharesForSighting * odds_[habit][rabbit] / foretold;
        odds_[habit] = Grid<Odds>(chart_.size());
        odds_[habit][rabbit] = (habits[habit].share + gained) * oneShare;
    }
}

void RabbitTracker::ruleOutAllSeenFrom(Cell fox) {
    const auto ruleOut = [&](Cell cell) {
        for (Grid<Odds>& odds : odds_)
            odds[cell] = 0;
    };
    ruleOut(fox);
    forEachInSight(chart_, fox, [&](Cell cell, Direction /*toFox*/) { ruleOut(cell); });
    for (const Cell bush : chart_.bushes())
        ruleOut(bush);
}

bool RabbitTracker::isAllRuledOut() const {
    return std::all_of(odds_.begin(), odds_.end(), [](const Grid<Odds>& odds) {
        return std::all_of(odds.values().begin(), odds.values().end(),
                           [](Odds each) { return each == 0; });
    });
}

// The odds are laid end to end, and a comb with `count` evenly spaced teeth picks from them.
std::vector<Phantom> RabbitTracker::sample(int count, Game& game) const {
    Odds total = 0;
    for (const Grid<Odds>& odds : odds_)
        total = std::accumulate(odds.values().begin(), odds.values().end(), total);
    const Odds spacing = total / count + 1;
    Odds toNextTooth = spacing * game.randomInt(0, 99) / 100;
    std::vector<Phantom> phantoms;
    for (int habit = 0; habit < std::ssize(habits); ++habit)
        forEachCell(chart_.size(), [&](Cell cell) {
            int teeth = 0;
            for (toNextTooth -= odds_[habit][cell]; toNextTooth < 0; toNextTooth += spacing)
                ++teeth;
            if (teeth > 0)
                phantoms.push_back({cell, habit, teeth});
        });
    return phantoms;
}

} // namespace warren::rabbit
