#include "games/puzzle/BuiltIns.h"

#include "games/puzzle/Explorer.h"

namespace warren::puzzle {
namespace {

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

template <typename Use>
auto withMind(int player, const Match& match, Use use) {
    if (player == 0)
        return use(Wanderer{Random(match.briefing(playerSeat).generator)});
    if (player == 1)
        return use(Planner{explore});
    return use(Planner{[](const Puzzle& puzzle) { return puzzle.walkthrough(); }});
}

} // namespace

QStringList builtInNames() {
    return {"random", "explorer", "solver"};
}

std::unique_ptr<Agent> builtInPlayer(int player, const Match& match) {
    return withMind(player, match, [](auto mind) -> std::unique_ptr<Agent> {
        return std::make_unique<BuiltInAgent<Walk, decltype(mind)>>(std::move(mind));
    });
}

void playOut(int player, Walk& match) {
    withMind(player, match, [&](auto mind) { playAlone(match, std::move(mind)); });
}

} // namespace warren::puzzle
