#include "games/rabbit/Champion.h"

namespace warren::rabbit {
namespace {

/// The risk worth taking to be one step nearer to a haven.
constexpr double riskPerStep = 1e-4;
/// How many steps ahead it plays out a likely fox. Deeper gains little and costs much.
constexpr int searchDepth = 5;
/// Guesses with more than these odds are played out that far, and the rest for two steps.
constexpr double likelyOdds = 0.01;
/// Guesses with more than these odds are also searched for a dead end, so many steps ahead.
constexpr double strongOdds = 0.1;
constexpr int doomDepth = 32;
/// How much it heeds the given fox's habits, before and after the fox has broken them.
constexpr double trust = 1;
constexpr double shakenTrust = 0.05;
/// How much it heeds what any fox might do. With more, it sits too long for fear of a step.
constexpr double caution = 0.008;

} // namespace

Champion::Champion(Game& game, const Entity& self, Rules rules)
    : Player(game, self), map_({game.getRowCount(), game.getColumnCount()}), tracker_(map_, rules),
      prowl_(map_, self.cell(), Field::headStart(rules, map_.size())) {}

Decision Champion::decide() {
    if (home_)
        return circle(*home_);
    const Cell here = getSelf().cell();
    const std::optional<Cell> fox = lookAround();
    home_ = map_.homeBeside(here);
    if (home_)
        return circle(*home_);
    tracker_.update(here, fox, getStepCount() == 0);
    if (getStepCount() > 0)
        prowl_.spread();
    prowl_.keepOnly(here, fox);
    return safestMove();
}

std::optional<Cell> Champion::lookAround() {
    std::optional<Cell> fox;
    for (const Direction direction : Direction::all()) {
        const Entity thing = look(direction);
        map_.note(getSelf().cell(), direction, thing);
        if (thing.isFox())
            fox = thing.cell();
    }
    return fox;
}

Decision Champion::circle(Cell home) {
    const Cell here = getSelf().cell();
    for (const Direction direction : Direction::all()) {
        const Entity thing = look(direction);
        if (!thing.isFox() || thing.distanceTo(getSelf()) > 1)
            continue;
        const Direction inward = *lineBetween(here, home);
        const Direction clockwise = inward.rotate(-1);
        return (here + clockwise.delta()).distanceTo(thing.cell()) > 1 ? clockwise
                                                                       : inward.rotate(1);
    }
    return stay;
}

Decision Champion::safestMove() const {
    const Cell here = getSelf().cell();
    TrapSearch doom(map_, tracker_);
    const auto costAt = [&](Cell cell) {
        return (tracker_.wasSurprised() ? shakenTrust : trust) * dangerAt(cell, doom) +
               caution * prowl_.dangerAt(cell, foxStepsLeft()) +
               riskPerStep * map_.stepsToSafety(cell);
    };
    Decision best = stay;
    double least = costAt(here) + riskPerStep / 2;
    for (const Direction direction : Direction::all()) {
        if (!canMove(direction))
            continue;
        if (const double cost = costAt(here + direction.delta()); cost < least) {
            least = cost;
            best = direction;
        }
    }
    return best;
}

int Champion::foxStepsLeft() const {
    return Game::MAX_RABBIT_STEPS - 1 - getStepCount();
}

/// The odds of being caught by the given fox, at once or soon, after moving to `cell`.
double Champion::dangerAt(Cell cell, TrapSearch& doom) const {
    // A dead end far ahead is better than a catch now.
    constexpr double doomRisk = 0.5;
    double danger = 0;
    for (const FoxHypothesis& fox : tracker_.guesses()) {
        const int depth = std::min(foxStepsLeft(), fox.odds > likelyOdds ? searchDepth : 2);
        double risk = fox.cell.distanceTo(cell) <= 3 ? outlook(cell, fox, depth) : 0;
        if (risk < doomRisk && fox.odds > strongOdds &&
            doom.awaits(cell, fox, std::min(foxStepsLeft(), doomDepth)))
            risk = doomRisk;
        danger += fox.odds * risk;
    }
    return danger;
}

/// The odds of being caught within `depth` steps, with the fox to move.
double Champion::outlook(Cell rabbit, const FoxHypothesis& fox, int depth) const {
    if (fox.cell.distanceTo(rabbit) <= 1)
        return 1;
    if (depth == 0 || map_.homeBeside(rabbit))
        return 0;
    const FoxHypothesis next = tracker_.likeliestMove(fox, rabbit);
    // Trouble later is better than trouble now: the guess may be wrong, or a bush may turn up.
    constexpr double patience = 0.9;
    const double staying = patience * outlook(rabbit, next, depth - 1);
    // The rabbit can only run from a fox that it will know of: by the odds, or by seeing it.
    const bool willKnow =
        fox.odds >= 0.5 || (fox.odds > likelyOdds && lineBetween(next.cell, rabbit));
    if (next.cell.distanceTo(rabbit) > 1 && (staying < 0.3 || !willKnow))
        return staying;
    // The rabbit must run, and a way out that it has not seen may turn out to be a bush.
    std::vector<std::pair<double, double>> ways{{staying, 0}};
    for (const Direction direction : Direction::all()) {
        const Cell cell = rabbit + direction.delta();
        if (map_.isBush(cell) || cell.distanceTo(next.cell) <= 1)
            continue;
        const double risk = patience * outlook(cell, next, depth - 1);
        const double blocked = map_[cell] == FieldMap::Mark::Unknown ? FieldMap::bushOdds : 0;
        if (risk + blocked == 0)
            return 0;
        ways.emplace_back(risk, blocked);
    }
    std::sort(ways.begin(), ways.end());
    double total = 0;
    double allBlocked = 1;
    for (const auto& [risk, blocked] : ways) {
        total += allBlocked * (1 - blocked) * risk;
        allBlocked *= blocked;
    }
    return total;
}

} // namespace warren::rabbit
