#pragma once

#include "games/puzzle/Walk.h"

namespace warren::puzzle {

/// Plans the next steps using only what a person sees: the pillars, the door frame and the tiles
/// already stepped on. The steps lead to the exit, or to the next tile worth trying.
std::vector<Step> explore(const Puzzle& puzzle);

struct Wanderer {
    Random random;

    Move next(const Puzzle& /*puzzle*/) { return {random.randomInt(0, 3)}; }
};

/// Follows a plan to its end, and then makes another.
struct Planner {
    std::vector<Step> (*makePlan)(const Puzzle&);
    std::vector<Step> plan = {};
    std::size_t done = 0;

    Move next(const Puzzle& puzzle) {
        if (done == plan.size()) {
            plan = makePlan(puzzle);
            done = 0;
        }
        return {plan.at(done++)};
    }
};

inline QStringList builtInNames() {
    return {"random", "explorer", "solver"};
}

/// Calls `use` with the built-in player at index `player` of builtInNames().
template <typename Use>
auto withMind(int player, const Match& match, Use use) {
    if (player == 0)
        return use(Wanderer{Random(match.briefing(playerSeat).generator)});
    if (player == 1)
        return use(Planner{explore});
    return use(Planner{[](const Puzzle& puzzle) { return puzzle.walkthrough(); }});
}

} // namespace warren::puzzle
