#pragma once

#include "ui/page/Results.h"

namespace warren {

/// Chooses the next board when the user has not picked one.
namespace nextboard {

/// Returns the board for Play mode: `board` if it is a custom or unsolved level, or else the first
/// unsolved level, or else a generated board.
Board toPlay(const Board& board, const Results& results);
/// Returns the board to watch after a game by hand, without spoiling one that is still unsolved.
Board toWatch(const Timeline& played, const Results& results);
/// Returns the next level, a generated board after the last, or nullopt if `board` is not a level.
std::optional<Board> afterLevel(const Board& board);

} // namespace nextboard

} // namespace warren
