#include "games/rabbit/Champion.h"

namespace warren::rabbit {
namespace {

/// The risk worth taking to be one step nearer to a haven.
constexpr double riskPerStep = 1e-4;
/// How many steps ahead it plays out a likely fox. Deeper gains little and costs much.
constexpr int searchDepth = 5;

} // namespace

Champion::Champion(Game& game, const Entity& self, Rules rules)
    : Player(game, self), chart_({game.getRowCount(), game.getColumnCount()}),
      tracker_(chart_, rules) {}

Decision Champion::decide() {
    if (home_)
        return circle(*home_);
    const Cell here = getSelf().cell();
    const std::optional<Cell> fox = lookAround();
    if (const auto bush = chart_.bushBeside(here); bush && chart_.isSurelyLone(*bush)) {
        home_ = bush;
        return circle(*bush);
    }
    tracker_.update(here, fox, getStepCount() == 0);
    return safestMove();
}

std::optional<Cell> Champion::lookAround() {
    std::optional<Cell> fox;
    for (const Direction direction : Direction::all()) {
        const Entity thing = look(direction);
        chart_.note(getSelf().cell(), direction, thing);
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
    const auto costAt = [&](Cell cell) {
        return dangerAt(cell) + riskPerStep * chart_.stepsToSafety(cell);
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

/// The odds of being caught, at once or soon, after moving to `cell`.
double Champion::dangerAt(Cell cell) const {
    const int stepsLeft = Game::MAX_RABBIT_STEPS - 1 - getStepCount();
    double danger = 0;
    for (const Guess& fox : tracker_.guesses())
        if (fox.cell.distanceTo(cell) <= 3)
            danger += fox.odds *
                      outlook(cell, fox, std::min(stepsLeft, fox.odds > 0.01 ? searchDepth : 2));
    return danger;
}

/// The odds of being caught within `depth` steps, with the fox to move.
double Champion::outlook(Cell rabbit, const Guess& fox, int depth) const {
    if (fox.cell.distanceTo(rabbit) <= 1)
        return 1;
    const auto bush = chart_.bushBeside(rabbit);
    if (depth == 0 || (bush && chart_.isSurelyLone(*bush)))
        return 0;
    const Guess next = tracker_.likeliestMove(fox, rabbit);
    // Trouble later is better than trouble now: the guess may be wrong, or a bush may turn up.
    constexpr double patience = 0.9;
    const double staying = patience * outlook(rabbit, next, depth - 1);
    if (next.cell.distanceTo(rabbit) > 1 && (staying < 0.3 || fox.odds < 0.5))
        return staying;
    // The rabbit must run, and a way out that it has not seen may turn out to be a bush.
    std::vector<std::pair<double, double>> ways{{staying, 0}};
    for (const Direction direction : Direction::all()) {
        const Cell cell = rabbit + direction.delta();
        if (chart_.isBush(cell) || cell.distanceTo(next.cell) <= 1)
            continue;
        const double risk = patience * outlook(cell, next, depth - 1);
        const double blocked = chart_[cell] == Chart::Mark::Unknown ? Chart::bushOdds : 0;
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
