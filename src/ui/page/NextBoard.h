#pragma once

#include "ui/page/Results.h"

namespace warren {

/// Which board comes next, when nobody has chosen one.
namespace nextboard {

/// For a person who has left this board or watched it: their own level or an unsolved one again,
/// or else the first level that they have not solved, or else a new board.
Board toPlay(const Board& board, const Results& results);
/// For watching, after this game by hand. It is never a board that they have yet to win.
Board toWatch(const Timeline& played, const Results& results);
/// What follows a designed level: the next, or a generated board after the last.
std::optional<Board> afterLevel(const Board& board);

} // namespace nextboard

} // namespace warren
