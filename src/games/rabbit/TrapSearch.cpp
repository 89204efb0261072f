#include "games/rabbit/TrapSearch.h"

namespace warren::rabbit {

bool TrapSearch::isTrapped(Cell rabbit, const FoxHypothesis& fox, int steps) {
    if (steps == 0)
        return false;
    if (fox.cell.distanceTo(rabbit) <= 1)
        return true;
    if (map_.loneBushBeside(rabbit))
        return false;
    const FoxHypothesis next = tracker_.likeliestMove(fox, rabbit);
    const std::tuple position{rabbit, next.cell, next.facing.index(), next.chase};
    if (lost_.contains(position))
        return true;
    if (!isTrapped(rabbit, next, steps - 1))
        return false;
    for (const Direction step : Direction::all())
        if (!map_.isBush(rabbit + step.delta()) &&
            !isTrapped(rabbit + step.delta(), next, steps - 1))
            return false;
    lost_.insert(position);
    return true;
}

} // namespace warren::rabbit
