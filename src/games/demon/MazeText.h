#pragma once

#include "core/LevelText.h"
#include "games/demon/Maze.h"

namespace warren::demon {

/// Reads a maze without asking whether it can be won. Throws InputError.
Maze readMaze(const LevelText& text);

/// Throws InputError unless every game in `maze`, which was read from `text`, can be won.
void checkWinnable(const Maze& maze, const LevelText& text);

/// The body of a level with this maze.
QString writeMaze(const Maze& maze);

} // namespace warren::demon
