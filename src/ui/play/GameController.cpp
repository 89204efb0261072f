#include "ui/play/GameController.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "programs/languages/ProgramError.h"
#include "ui/play/SeenBoards.h"

#include <QFile>

namespace warren {
namespace {

/// How many moves before its end a lost game opens.
constexpr int leadIn = 8;

} // namespace

GameController::GameController(std::unique_ptr<BoardScene> view, Traits traits)
    : view_(std::move(view)), traits_(std::move(traits)), assistance_(traits_.revealsWhenWatched) {
    flourish_.setEasingCurve(QEasingCurve::Linear);
    flourish_.setUpdateInterval(16);
    connect(&flourish_, &QTimeLine::valueChanged, this, &GameController::draw);
    connect(&flourish_, &QTimeLine::finished, this, &GameController::changed);
    connect(&parFinder_, &Task::runningChanged, this, &GameController::changed);
    connect(&animator_, &Animator::progressed, this, &GameController::draw);
    connect(&animator_, &Animator::movesDue, this, &GameController::advance);
    connect(&live_, &LiveOpponent::answered, this, &GameController::hearOpponent);
    connect(&live_, &LiveOpponent::failed, this, &GameController::loseOpponent);
    connect(&task_, &Task::runningChanged, this, &GameController::changed);
    connect(&task_, &Task::failed, this,
            [this](const QString& message, const QList<SourceNote>& diagnostics) {
                remark(tr("The program did not run."));
                Q_EMIT programFailed(message, diagnostics);
            });
}

void GameController::install(Timeline timeline, Playback::Origin origin) {
    task_.cancel();
    live_.dismiss();
    halt();
    const bool isNewBoard = !hasGame() || timeline.record().board != board();
    assistance_.begin(timeline.record());
    title_ = excerpt(catalog::titleOf(timeline.record().board), 60);
    if (title_.isEmpty())
        title_ = timeline.game().info().title;
    playback_ = std::make_unique<Playback>(std::move(timeline), origin);
    alternative_.reset();
    remark_.clear();
    if (isNewBoard)
        findPar();
}

void GameController::findPar() {
    par_.reset();
    const std::shared_ptr<const Match> start = timeline().start().clone();
    parFinder_.startIf(
        start->moveLimit() > Timeline::longGame,
        [this, start, &type = game()](const Cancel& cancel, const Task::Post&) -> Task::Callback {
            return [this, par = parOn(type, *start, cancel)] { par_ = par; };
        });
}

void GameController::begin(Timeline timeline, Cue cue) {
    timeline.seek(cue == Cue::NearTheEnd ? timeline.length() - leadIn : 0);
    install(std::move(timeline));
    if (this->timeline().record().isByHand())
        playback_->seek(playback_->firstTurn());
    askOpponent();
    Q_EMIT loaded();
    present();
    Q_EMIT settled();
    if (cue == Cue::Running && !this->timeline().record().isByHand())
        runRecord();
    else
        startFlourish();
}

void GameController::load(const Board& wanted, const PlayerChoice& player, Cue cue) {
    // A copy, since `wanted` may belong to the timeline that is about to be replaced.
    const Board board{wanted.id, wanted.level};
    const GameType& game = catalog::gameOf(board);
    const OpponentChoice opponent = seatedIn(game, opponent_, player.id.isPerson());
    Timeline empty =
        catalog::replay({.board = board, .player = player.id, .opponent = idOf(opponent)});
    player_ = player;
    if (player.id.isPerson()) {
        if (assistance_.startsAssisted(game.info(), board, seen::has(board)))
            empty.markAssisted();
        begin(std::move(empty), Cue::Paused);
        return;
    }
    const bool isLong = player.id.isProgram() || (opponent && opponent->id.isProgram()) ||
                        empty.start().moveLimit() > Timeline::longGame;
    if (isLong) {
        install(std::move(empty), Playback::Origin::Placeholder);
        Q_EMIT loaded();
        present();
    }
    think(
        isLong,
        [this, &game, board, player = player_, opponent,
         cue](const Cancel& cancel) -> Task::Callback {
            const ComputerPlayer contestant = player.make(game, cancel, Tracing::On);
            std::shared_ptr<Timeline> played;
            try {
                played = std::make_shared<Timeline>(catalog::replay(
                    contestant.facing(makeOpponent(opponent, game, cancel)).trace(board, cancel)));
            } catch (const OpponentError& error) {
                return [this, message = error.message()] { loseOpponent(message); };
            }
            return [=, this] {
                begin(std::move(*played), cue);
                if (contestant.program() != nullptr)
                    Q_EMIT programStarted(contestant);
            };
        });
}

void GameController::think(bool isLong, const std::function<Task::Callback(const Cancel&)>& work) {
    task_.startIf(isLong, [work](const Cancel& cancel, const Task::Post&) { return work(cancel); });
}

void GameController::open(Timeline timeline, const PlayerChoice& player) {
    player_ = player;
    const Record& record = timeline.record();
    if (timeline.game().otherSide() != nullptr && !record.opponent.value_or(PlayerId()).isProgram())
        opponent_ =
            record.opponent ? OpponentChoice(PlayerChoice::of(*record.opponent)) : std::nullopt;
    // Saved while a program was being built, a game has yet to be played.
    const int firstMove = timeline.start().seatToMove() == playerSeat ? 0 : 1;
    const bool isUnplayed = !record.isByHand() && record.length() <= firstMove && !record.fault &&
                            !timeline.end().isOver() && record.player == player.id;
    install(std::move(timeline),
            isUnplayed ? Playback::Origin::Placeholder : Playback::Origin::Played);
    askOpponent();
    // An ending that was saved has been counted.
    playback_->takeEnding();
    Q_EMIT loaded();
    present();
    Q_EMIT settled();
}

void GameController::reset() {
    load(catalog::freshBoardLike(board()), player_, Cue::Running);
}

void GameController::replay() {
    const Record& record = alternative_ ? alternative_->original : timeline().record();
    // A record does not hold its opponent's code, which may have changed.
    const bool facesFile = opponent_ && opponent_->id.isProgram() && record.player == player_.id &&
                           record.opponent == opponent_->id && QFile::exists(opponent_->id.name());
    if (record.isByHand() || needsPlaying(record) || facesFile) {
        // A listed loss is kept as the old code played it.
        load(record.board,
             isOutdated(record) && !record.code.isEmpty() ? PlayerChoice::of(player_.id) : player_,
             Cue::Running);
        return;
    }
    think(record.length() > Timeline::longGame, [this, record](const Cancel&) -> Task::Callback {
        return [this, again = std::make_shared<Timeline>(catalog::replay(record))] {
            begin(std::move(*again), Cue::Running);
        };
    });
}

bool GameController::needsPlaying(const Record& record) const {
    return playback_->origin() == Playback::Origin::Placeholder ||
           (record.player == player_.id && isOutdated(record));
}

void GameController::run() {
    needsPlaying(timeline().record()) ? replay() : runRecord();
}

void GameController::runRecord() {
    playback_->run();
    animate();
}

void GameController::stop() {
    if (task_.isRunning())
        remark(tr("Stopped."));
    task_.cancel();
    seek(timeline().cursor());
}

void GameController::step() {
    playback_->step();
    animate();
}

void GameController::seek(int position) {
    if (position != timeline().cursor())
        remark_.clear();
    playback_->seek(position);
    rest();
}

void GameController::animate() {
    flourish_.stop();
    animator_.start();
    advance(1);
}

void GameController::advance(int moves) {
    while (!playback_->advance(moves)) {
        if (isWaiting_ && live_.isThinking()) {
            animator_.stop();
            present();
            return;
        }
        const auto action = isWaiting_ ? waitingMove() : std::nullopt;
        if (!action) {
            rest(true);
            return;
        }
        playback_->act({{*action}});
        askOpponent();
    }
    if (!alternative_)
        remark_.clear();
    present();
}

void GameController::halt() {
    animator_.stop();
    flourish_.stop();
    setWaiting(false);
}

void GameController::setWaiting(bool waiting) {
    isWaiting_ = waiting;
    animator_.setHurried(waiting);
}

void GameController::startFlourish() {
    if (!animator_.hasMotion() || view_->flourishTime() == 0)
        return;
    flourish_.setDuration(view_->flourishTime());
    flourish_.start();
}

void GameController::rest(bool withFlourish) {
    halt();
    if (withFlourish)
        startFlourish();
    present();
    if (playback_->takeEnding())
        Q_EMIT finished();
    if (playback_->origin() != Playback::Origin::Placeholder)
        Q_EMIT settled();
}

void GameController::present() {
    keep(assistance_.show(timeline()));
    view_->showPosition(timeline(),
                        isRevealed() ? BoardScene::Sight::Everything : BoardScene::Sight::Player);
    draw();
    Q_EMIT changed();
}

void GameController::draw() {
    view_->setFlourish(animator_.isActive() ? 0 : isAnimating() ? flourish_.currentValue() : 1);
    view_->setProgress(animator_.progress());
}

void GameController::keep(Assistance::Effect effect) {
    if (effect.marksGame)
        playback_->markAssisted();
    if (effect.marksBoard)
        seen::add(board());
}

void GameController::setRevealed(bool revealed) {
    keep(assistance_.setRevealed(revealed, timeline()));
    present();
    Q_EMIT settled();
}

void GameController::remark(const QString& text) {
    remark_ = text;
    Q_EMIT changed();
}

QString GameController::narration() const {
    if (isBusy())
        return playback_->origin() == Playback::Origin::Placeholder && player_.id.isProgram()
                   ? tr("Building and running %1…").arg(labelOfPlayer(player_.id.name()))
                   : tr("Working it out…");
    if (live_.isThinking() && !isMoving())
        return tr("Waiting for %1…").arg(labelOfOpponent(game(), timeline().record().opponent));
    return remark_.isEmpty() ? describeMove() : remark_;
}

bool GameController::isAtEnding() const {
    return playback_->origin() != Playback::Origin::Placeholder && timeline().atEnd() &&
           timeline().isFinished();
}

int GameController::stars() const {
    // The par is against the usual opponent.
    const bool isRated = timeline().end().outcome().won && !alternative_ &&
                         !timeline().record().opponent && !parFinder_.isRunning();
    return isRated ? starsFor(effortOf(timeline()), par_) : 0;
}

QString GameController::endingTitle() const {
    return timeline().end().outcome().won ? tr("Won!") : tr("Lost");
}

std::optional<Ending> GameController::ending() const {
    if (!isAtEnding() || isAnimating() || isBusy())
        return std::nullopt;
    if (const auto& fault = timeline().record().fault)
        return Ending{tr("The program failed"), excerpt(fault->text(), 140)};
    if (const auto& fault = timeline().record().opponentFault)
        return Ending{endingTitle(), excerpt(fault->text(), 140), true};
    if (!timeline().end().isOver())
        return Ending{tr("Not finished"), timeline().length() >= timeline().end().moveLimit()
                                              ? tr("The player used up all its moves.")
                                              : tr("The player stopped before the end.")};
    const int earned = stars();
    return Ending{endingTitle(), earned > 0 ? comparison(effortOf(timeline()), par_) : summary(),
                  timeline().end().outcome().won || timeline().record().isForTwo(), earned};
}

void GameController::showAlternative(Record record, int marker) {
    Record original = alternative_ ? alternative_->original : timeline().record();
    install(catalog::replay(std::move(record)), Playback::Origin::Alternative);
    alternative_ = {std::move(original), marker};
    playback_->seek(marker - leadIn / 2);
    Q_EMIT loaded();
    runRecord();
}

} // namespace warren
