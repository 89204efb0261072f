#include "games/rabbit/Sightings.h"

#include "games/rabbit/Hunt.h"

namespace warren::rabbit {

std::optional<Sighting> lastSighting(Model model, const std::vector<Move>& moves, int count) {
    std::optional<Sighting> last;
    for (int move = 0;; ++move) {
        if (model.foxInSight())
            last = {model.fox().cell(), model.rabbit().cell()};
        if (move == count)
            return last;
        if (last && !model.isFoxTurn())
            ++last->stepsAgo;
        model.move(toDecision(moves[move].action));
    }
}

bool keepsWaiting(const Model& model) {
    return !model.isOver() && !model.foxInSight();
}

int hopsIn(Model model, const std::vector<Move>& moves) {
    int hops = 0;
    for (const Move& move : moves) {
        const Cell before = model.rabbit().cell();
        model.move(toDecision(move.action));
        hops += model.rabbit().cell() != before ? 1 : 0;
    }
    return hops;
}

} // namespace warren::rabbit
