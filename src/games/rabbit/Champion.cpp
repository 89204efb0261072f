#include "games/rabbit/Champion.h"

namespace warren::rabbit {
namespace {

/// The risk worth taking to be one step nearer to a haven.
constexpr double riskPerStep = 1e-4;
/// How many steps ahead a likely fox is simulated. Deeper search gains little and costs much.
constexpr int searchDepth = 5;
/// Guesses likelier than this are simulated for searchDepth steps, and the rest for two.
constexpr double likelyOdds = 0.01;
/// Guesses likelier than this are also searched for a trap, trapDepth steps ahead.
constexpr double strongOdds = 0.1;
constexpr int trapDepth = 32;
/// The weight of the given fox's predicted moves, before and after the fox has contradicted them.
constexpr double givenFoxWeight = 1;
constexpr double givenFoxWeightIfWrong = 0.05;
/// The weight of what any fox might do. A higher weight makes the rabbit sit still for too long.
constexpr double anyFoxWeight = 0.008;

} // namespace

Champion::Champion(Game& game, const Entity& self, Rules rules)
    : Player(game, self), map_({game.getRowCount(), game.getColumnCount()}), tracker_(map_, rules),
      possibleCells_(map_, self.cell(), Field::headStart(rules, map_.size())) {}

Decision Champion::decide() {
    if (loneBush_)
        return circle(*loneBush_);
    const Cell here = getSelf().cell();
    const std::optional<Cell> fox =
        map_.lookAround(here, [this](Direction way) { return look(way); });
    loneBush_ = map_.loneBushBeside(here);
    if (loneBush_)
        return circle(*loneBush_);
    tracker_.update(here, fox, getStepCount() == 0);
    if (getStepCount() > 0)
        possibleCells_.spread();
    possibleCells_.keepOnly(here, fox);
    return safestMove();
}

Decision Champion::circle(Cell bush) {
    const Cell here = getSelf().cell();
    for (const Direction direction : Direction::all()) {
        const Entity thing = look(direction);
        if (!thing.isFox() || thing.distanceTo(getSelf()) > 1)
            continue;
        const Direction inward = *lineBetween(here, bush);
        const Direction clockwise = inward.rotate(-1);
        return (here + clockwise.delta()).distanceTo(thing.cell()) > 1 ? clockwise
                                                                       : inward.rotate(1);
    }
    return stay;
}

Decision Champion::safestMove() const {
    const Cell here = getSelf().cell();
    TrapSearch traps(map_, tracker_);
    const auto costAt = [&](Cell cell) {
        return (tracker_.wasSurprised() ? givenFoxWeightIfWrong : givenFoxWeight) *
                   dangerAt(cell, traps) +
               anyFoxWeight * possibleCells_.dangerAt(cell, foxStepsLeft()) +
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

/// Returns the chance that the given fox catches the rabbit soon after it moves to `cell`.
double Champion::dangerAt(Cell cell, TrapSearch& traps) const {
    // A dead end far ahead is better than a catch now.
    constexpr double trapRisk = 0.5;
    double danger = 0;
    for (const FoxHypothesis& fox : tracker_.guesses()) {
        const int depth = std::min(foxStepsLeft(), fox.odds > likelyOdds ? searchDepth : 2);
        double risk = fox.cell.distanceTo(cell) <= 3 ? catchOdds(cell, fox, depth) : 0;
        if (risk < trapRisk && fox.odds > strongOdds &&
            traps.isTrapped(cell, fox, std::min(foxStepsLeft(), trapDepth)))
            risk = trapRisk;
        danger += fox.odds * risk;
    }
    return danger;
}

/// Returns the chance of being caught within `depth` steps, with the fox to move.
double Champion::catchOdds(Cell rabbit, const FoxHypothesis& fox, int depth) const {
    if (fox.cell.distanceTo(rabbit) <= 1)
        return 1;
    if (depth == 0 || map_.loneBushBeside(rabbit))
        return 0;
    const FoxHypothesis next = tracker_.likeliestMove(fox, rabbit);
    // Trouble later is better than trouble now: the guess may be wrong, or a bush may turn up.
    constexpr double discount = 0.9;
    const double staying = discount * catchOdds(rabbit, next, depth - 1);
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
        const double risk = discount * catchOdds(cell, next, depth - 1);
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
