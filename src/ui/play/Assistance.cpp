#include "ui/play/Assistance.h"

#include "games/Catalog.h"

namespace warren {

bool Assistance::startsAssisted(const GameInfo& game, const Board& board, bool isMarked) const {
    if (game.undo != GameInfo::Undo::Free &&
        !(game.levelsAreLessons && catalog::levelNumber(board) >= 0))
        return isMarked;
    // Puzzles and lessons are meant to be retried, so a retry counts as assisted only if the
    // solution has just been watched.
    return game_ && game_->isSpoiled && game_->board == board && !game_->isAlone;
}

void Assistance::begin(const Record& record) {
    // Two people at one screen see everything, as a spectator does.
    const bool isAlone = record.isByHand() && !record.isForTwo();
    if (revealsWhenWatched_ && (!game_ || isAlone != game_->isAlone))
        isRevealed_ = !isAlone;
    game_ = {record.board, isAlone};
}

bool Assistance::spoilBoard(const Timeline& timeline) {
    return game_ && !std::exchange(game_->isSpoiled, true) &&
           timeline.game().info().undo != GameInfo::Undo::Free;
}

Assistance::Effect Assistance::show(const Timeline& timeline) {
    Effect effect = isRevealed_ ? help(timeline) : Effect();
    if (timeline.playersLastMove() >= 0 && spoilBoard(timeline))
        effect.marksBoard = true;
    return effect;
}

Assistance::Effect Assistance::help(const Timeline& timeline) {
    return {!timeline.isFinished(), timeline.record().isByHand() && spoilBoard(timeline)};
}

Assistance::Effect Assistance::setRevealed(bool revealed, const Timeline& timeline) {
    isRevealed_ = revealed;
    return revealed ? help(timeline) : Effect();
}

Assistance::Effect Assistance::act(bool branched, const Timeline& timeline) const {
    return {isRevealed_ || (branched && timeline.game().info().undo == GameInfo::Undo::Assisted)};
}

} // namespace warren
