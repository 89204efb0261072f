#pragma once

#include "core/LevelText.h"
#include "games/demon/Maze.h"

namespace warren::demon {

/// Parses a maze without checking that it can be won. Throws InputError.
Maze readMaze(const LevelText& text);

/// Throws InputError unless every game in `maze`, which was read from `text`, can be won.
void checkWinnable(const Maze& maze, const LevelText& text);

QString writeMaze(const Maze& maze);

} // namespace warren::demon
