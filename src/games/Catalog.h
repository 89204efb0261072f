#pragma once

#include "core/GameType.h"
#include "core/Timeline.h"

/// The registry of games, and the functions that find boards. Bad input throws InputError.
namespace warren::catalog {

const std::vector<const GameType*>& games();
/// Registers another game, which must outlive the catalog's users. Call this before using the rest.
void add(const GameType& game);
/// Returns `game`, followed by its other rule sets.
std::vector<const GameType*> familyOf(const GameType& game);
bool isGame(const QString& name);
const GameType& game(const QString& name);
const GameType& gameOf(const Board& board);

/// Returns the board for an ID, which is normalised. A game's bare name means firstBoard().
Board boardWithId(const QString& id);
/// Reads a level file. The board's ID is the path.
Board boardInFile(const QString& path);
/// Resolves a command-line argument, which is a level file or an ID.
Board boardNamed(const QString& argument);
/// Returns the first level, or a generated board if the game has no levels or they are lessons.
Board firstBoard(const GameType& game);
/// Returns the level's title, or an empty string for a generated board.
QString titleOf(const Board& board);
/// Returns a designed level's first comment, which is its lesson; empty for any other board.
QString lessonOf(const Board& board);
/// Returns a designed level's index in GameInfo::levels, or -1 for any other board.
int levelNumber(const Board& board);
Board level(const GameType& game, int number);
/// Returns a generated board with a new random seed.
Board freshBoard(const GameType& game, Size size);
/// Returns a freshBoard() of the same size as a generated `board`, or else of the default size.
Board freshBoardLike(const Board& board);

std::unique_ptr<Match> start(const Board& board);
Timeline replay(Record record);

} // namespace warren::catalog
