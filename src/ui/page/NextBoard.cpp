#include "ui/page/NextBoard.h"

#include "games/Catalog.h"

namespace warren {

Board nextboard::toPlay(const Board& board, const Results& results) {
    if (!board.level.isEmpty() ||
        (catalog::levelNumber(board) >= 0 && results.stars(board).value == 0))
        return board;
    const GameType& game = catalog::gameOf(board);
    for (int number = 0; number < game.info().levels.size(); ++number)
        if (Board level = catalog::level(game, number); results.stars(level).value == 0)
            return level;
    return catalog::freshBoardLike(board);
}

Board nextboard::toWatch(const Timeline& played, const Results& results) {
    const Board& board = played.record().board;
    const bool isKnown = catalog::levelNumber(board) >= 0
                             ? results.stars(board).value > 0
                             : !board.level.isEmpty() || played.isFinished();
    return isKnown ? board : catalog::freshBoardLike(board);
}

std::optional<Board> nextboard::afterLevel(const Board& board) {
    const GameType& game = catalog::gameOf(board);
    const int next = catalog::levelNumber(board) + 1;
    if (next == 0)
        return std::nullopt;
    return next < game.info().levels.size() ? catalog::level(game, next)
                                            : catalog::freshBoardLike(board);
}

} // namespace warren
