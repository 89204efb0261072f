#include "games/demon/CostsBySide.h"

namespace warren::demon {

CostsBySide costsBySide(const Model& start, const std::vector<Move>& moves, int count) {
    CostsBySide ledger(start.maze().rooms.size());
    // A Player alone keeps no notes, which are most of the cost of a move.
    Player player = start.player();
    for (int move = 0; move < count; ++move) {
        const Choice choice = Choice::fromAction(moves[move].action);
        int& paid = ledger[start.room() + (player.room() - start.player().room())][choice.side];
        const int before = player.getScore();
        player.carryOut(choice);
        paid += player.getScore() - before;
    }
    return ledger;
}

} // namespace warren::demon
