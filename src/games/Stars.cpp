#include "games/Stars.h"

namespace warren {

Par parOn(const GameType& game, const Match& start, const Cancel& cancel) {
    Referee referee = game.referee(start.clone(), game.builtIn(game.info().bestPlayer(), start));
    referee.playOut(cancel);
    const Outcome outcome = referee.match().outcome();
    return outcome.won ? Par(game.effort(start, referee.record().moves, outcome)) : std::nullopt;
}

int twoStarLimit(int par) {
    // Allow 50% over par, or a few mistakes where the par is small.
    constexpr int leastSlack = 4;
    return par + std::max(leastSlack, par / 2);
}

int starsFor(int effort, Par par) {
    return !par || effort <= *par ? mostStars : effort <= twoStarLimit(*par) ? 2 : 1;
}

int effortOf(const Timeline& timeline) {
    return timeline.game().effort(timeline.start(), timeline.record().moves,
                                  timeline.end().outcome());
}

} // namespace warren
