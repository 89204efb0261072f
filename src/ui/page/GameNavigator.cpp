#include "ui/page/GameNavigator.h"

#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/play/SeenBoards.h"

#include <QFileInfo>

namespace warren {
namespace {

/// A submission or an earlier version has no file to load, so its current choice is reused.
PlayerChoice choiceOf(const PlayerId& id, const std::optional<PlayerChoice>& current) {
    const bool isKept =
        current && id == current->id && id.isProgram() && !QFileInfo::exists(id.name());
    return isKept ? *current : PlayerChoice::of(id);
}

/// Returns the board for Play mode: `board` if it is a custom or unsolved level, or else the first
/// unsolved level, or else a generated board.
Board boardToPlay(const Board& board, const Results& results) {
    if (!board.level.isEmpty() ||
        (catalog::levelNumber(board) >= 0 && results.stars(board).value == 0))
        return board;
    const GameType& game = catalog::gameOf(board);
    for (int number = 0; number < game.info().levels.size(); ++number)
        if (Board level = catalog::level(game, number); results.stars(level).value == 0)
            return level;
    return catalog::freshBoardLike(board);
}

/// Returns the board to watch after a game by hand, without spoiling one that is still unsolved.
Board boardToWatch(const Timeline& played, const Results& results) {
    const Board& board = played.record().board;
    const bool isKnown = catalog::levelNumber(board) >= 0
                             ? results.stars(board).value > 0
                             : !board.level.isEmpty() || played.isFinished();
    return isKnown ? board : catalog::freshBoardLike(board);
}

} // namespace

GameNavigator::Mode GameNavigator::mode() const {
    // An alternative ending to a person's game still belongs to Play mode.
    const bool isPersons = controller_->marker() >= 0 ? controller_->player().id.isPerson()
                                                      : controller_->timeline().record().isByHand();
    return isCoding_ ? Mode::Code : isPersons ? Mode::Play : Mode::Watch;
}

void GameNavigator::setCoding(bool isCoding) {
    isCoding_ = isCoding;
    Q_EMIT codingSet(isCoding);
}

void GameNavigator::showFamily(const GameParts& parts) {
    GameController& next = session_->controller(parts);
    if (&next != controller_) {
        if (controller_ != nullptr && next.player().id.isPerson())
            setCoding(false);
        pause();
        if (controller_ != nullptr)
            controller_->disconnect(this);
        controller_ = &next;
        connect(&next, &GameController::changed, this, &GameNavigator::changed);
        connect(&next, &GameController::loaded, this, &GameNavigator::loaded);
        connect(&next, &GameController::swapWanted, this, &GameNavigator::swapWanted);
        connect(&next, &GameController::programStarted, this, &GameNavigator::programStarted);
        connect(&next, &GameController::programFailed, this, &GameNavigator::programFailed);
        connect(&next, &GameController::opponentFailed, this, &GameNavigator::opponentFailed);
        next.setSwapped(settings::swapped(parts.family).get());
        Q_EMIT controllerChanged();
        Q_EMIT loaded();
    }
    Q_EMIT shown();
}

void GameNavigator::load(const Board& board, const std::optional<PlayerChoice>& player, Cue cue) {
    const GameParts& parts = partsOf(catalog::gameOf(board));
    GameController& target = session_->controller(parts);
    if (player && !player->id.isPerson())
        session_->park(target);
    target.load(board, player.value_or(target.player()), cue);
    if (player && player->id.isPerson())
        setCoding(false);
    showFamily(parts);
}

void GameNavigator::open(Timeline timeline) {
    const GameType& game = timeline.game();
    GameController& target = session_->controller(partsOf(game));
    // A saved game names its program, but opening one must never run it.
    const PlayerChoice recorded = PlayerChoice::of(timeline.record().player);
    target.open(std::move(timeline), recorded.id.isProgram() ? target.player() : recorded);
    showFamily(partsOf(game));
}

void GameNavigator::loadNearEnd(const Board& board, const PlayerChoice& player,
                                const OpponentChoice& opponent) {
    session_->controller(partsOf(catalog::gameOf(board))).setOpponent(opponent);
    load(board, player, Cue::NearTheEnd);
}

void GameNavigator::chooseBoard(const QString& id) {
    // Choosing the board that is being played must not throw that game away.
    if (id != controller_->board().id)
        load(catalog::boardNamed(id.trimmed()), {}, Cue::Running);
    else if (controller_->timeline().isFinished())
        load(controller_->board(), {}, Cue::Running);
}

void GameNavigator::nextLevel() {
    const Board& board = controller_->board();
    const GameType& game = controller_->game();
    const int next = catalog::levelNumber(board) + 1;
    if (next == 0)
        load(board, {}, Cue::Running);
    else if (next < game.info().levels.size())
        load(catalog::level(game, next), {}, Cue::Running);
    else
        load(catalog::freshBoardLike(board), {}, Cue::Running);
}

void GameNavigator::switchRules(const QString& game) {
    const Board& board = controller_->board();
    const GameInfo& from = controller_->game().info();
    if (game == from.name)
        return;
    if (!board.level.isEmpty()) {
        load({board.id, LevelText::forGame(board.level, game)});
        return;
    }
    GameId id = GameId::parse(catalog::levelNumber(board) < 0 ? board.id
                                                              : catalog::freshBoardLike(board).id);
    id.game = game;
    if (id.size == from.defaultSize)
        id.size = catalog::game(game).info().defaultSize;
    load({id.text()});
}

void GameNavigator::pause() {
    if (controller_ != nullptr && (controller_->isRunning() || controller_->isAnimating()))
        controller_->stop();
}

void GameNavigator::play() {
    setCoding(false);
    const Timeline& timeline = controller_->timeline();
    if (timeline.record().isByHand() ? timeline.isFinished() : !session_->unpark(*controller_))
        load(boardToPlay(controller_->board(), results()), PlayerChoice());
}

void GameNavigator::watch() {
    if (controller_->timeline().record().isByHand()) {
        startDemo();
        return;
    }
    setCoding(false);
    if (!controller_->isRunning())
        controller_->run();
}

void GameNavigator::startDemo() {
    const Timeline& timeline = controller_->timeline();
    const Board board = timeline.record().isByHand()
                            ? boardToWatch(timeline, results())
                            : catalog::freshBoardLike(controller_->board());
    setCoding(false);
    // The best player may hardly move; the next best is more interesting to watch.
    watchBuiltIn(board, std::max(0, timeline.game().info().bestPlayer() - 1));
}

void GameNavigator::watchBuiltIn(const Board& board, int player) {
    load(board, PlayerChoice::builtIn(controller_->game().info().players[player]), Cue::Running);
}

void GameNavigator::playProgram(const QString& path) {
    session_->park(*controller_);
    controller_->load(controller_->board(), PlayerChoice::program(path), Cue::Running);
}

void GameNavigator::choosePlayer(const PlayerId& player) {
    load(controller_->board(), choiceOf(player, controller_->player()), Cue::Running);
}

void GameNavigator::chooseOpponent(const PlayerId& opponent) {
    playAgainst(choiceOf(opponent, controller_->opponent()));
}

void GameNavigator::toggleTwoPeople() {
    playAgainst(controller_->timeline().record().isForTwo() ? OpponentChoice() : PlayerChoice());
}

void GameNavigator::playAgainst(const OpponentChoice& opponent) {
    const bool isForTwo = opponent && opponent->id.isPerson();
    const PlayerChoice player =
        isForTwo ? PlayerChoice() : choiceOf(controller_->player().id, controller_->player());
    const Board& board = controller_->board();
    // A person's solo game would count as assisted on a generated board that they have seen.
    const bool isSpoilt = player.id.isPerson() && !isForTwo && board.level.isEmpty() &&
                          catalog::levelNumber(board) < 0 && seen::has(board);
    controller_->setOpponent(opponent);
    load(isSpoilt ? catalog::freshBoardLike(board) : board, player, Cue::Running);
    if (isForTwo)
        Q_EMIT twoPeopleSeated();
}

} // namespace warren
