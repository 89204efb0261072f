#pragma once

#include "core/GameType.h"
#include "core/Timeline.h"

/// The one list of the games, and the ways to reach a board. Bad input throws InputError.
namespace warren::catalog {

const std::vector<const GameType*>& games();
/// Lists one more game, which must outlast every use of the catalog. Call it before any other.
void add(const GameType& game);
/// `game`, and then the same game under other rules.
std::vector<const GameType*> familyOf(const GameType& game);
bool isGame(const QString& name);
const GameType& game(const QString& name);
const GameType& gameOf(const Board& board);

/// The board with this ID, in its usual spelling. A game's bare name means its first board.
Board boardWithId(const QString& id);
/// The board in a level file. Its ID is the path.
Board boardInFile(const QString& path);
/// The board that a command's argument names: a level file or an ID.
Board boardNamed(const QString& argument);
/// What a newcomer meets first: the classic level, or else a new board of the usual size.
Board firstBoard(const GameType& game);
/// A designed level's title, or else nothing.
QString titleOf(const Board& board);
/// What a designed level has to teach, which is its first comment; or else nothing.
QString lessonOf(const Board& board);
/// A designed level's place in its game's list, from 0; -1 for any other board.
int levelNumber(const Board& board);
Board level(const GameType& game, int number);
/// A generated board that nobody has seen.
Board freshBoard(const GameType& game, Size size);
/// The same, as large as `board` if that is generated, and otherwise of the usual size.
Board freshBoardLike(const Board& board);

std::unique_ptr<Match> start(const Board& board);
Timeline replay(Record record);

} // namespace warren::catalog
