#include "games/demon/CostsBySide.h"

namespace warren::demon {

CostsBySide costsBySide(const Model& start, const std::vector<Move>& moves, int count) {
    CostsBySide costs(start.maze().rooms.size());
    // Use a Player without its Model, because updating the Notes is most of the cost of a move.
    Player player = start.player();
    for (int move = 0; move < count; ++move) {
        const Choice choice = Choice::fromAction(moves[move].action);
        int& paid = costs[start.room() + (player.room() - start.player().room())][choice.side];
        const int before = player.getScore();
        player.carryOut(choice);
        paid += player.getScore() - before;
    }
    return costs;
}

} // namespace warren::demon
