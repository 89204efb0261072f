#include "ui/play/GameController.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "programs/languages/ProgramError.h"
#include "ui/play/SeenBoards.h"

#include <QFile>

namespace warren {
namespace {

/// A game cued near its end opens this many moves before the end.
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
    connect(&liveOpponent_, &LiveOpponent::answered, this, &GameController::takeOpponentAnswer);
    connect(&liveOpponent_, &LiveOpponent::failed, this, &GameController::reportOpponentFailure);
    connect(&task_, &Task::runningChanged, this, &GameController::changed);
    connect(&task_, &Task::failed, this,
            [this](const QString& message, const QList<SourceNote>& diagnostics) {
                remark(tr("The program did not run."));
                Q_EMIT programFailed(message, diagnostics);
            });
}

void GameController::install(Timeline timeline, Playback::Origin origin) {
    task_.cancel();
    liveOpponent_.dismiss();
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
    // The board is copied because `wanted` may belong to the timeline that is being replaced.
    const Board board{wanted.id, wanted.level};
    const GameType& game = catalog::gameOf(board);
    const OpponentChoice opponent = effectiveOpponent(game, opponent_, player.id.isPerson());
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
    think(isLong,
          [this, &game, board, player = player_, opponent,
           cue](const Cancel& cancel) -> Task::Callback {
              ComputerPlayer computer = player.make(game, cancel, Tracing::On);
              std::shared_ptr<Timeline> played;
              try {
                  computer = computer.facing(makeOpponent(opponent, game, cancel));
                  played =
                      std::make_shared<Timeline>(catalog::replay(computer.trace(board, cancel)));
              } catch (const OpponentError& error) {
                  return [this, message = error.message()] { reportOpponentFailure(message); };
              }
              return [=, this] {
                  lastComputerPlayer_ = computer;
                  begin(std::move(*played), cue);
                  if (computer.program() != nullptr)
                      Q_EMIT programStarted(computer);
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
    // A game that was saved while its program was being built has not been played yet.
    const int firstMove = timeline.start().seatToMove() == playerSeat ? 0 : 1;
    const bool isUnplayed = !record.isByHand() && record.length() <= firstMove && !record.fault &&
                            !timeline.end().isOver() && record.player == player.id;
    install(std::move(timeline),
            isUnplayed ? Playback::Origin::Placeholder : Playback::Origin::Played);
    askOpponent();
    // A saved ending has already been counted in the results.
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
        // A loss from the grade's list replays the old code, so the changed file is loaded afresh.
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
    settle();
}

bool GameController::press(QKeyCombination key) {
    const auto command = std::find_if(traits_.commands.cbegin(), traits_.commands.cend(),
                                      [key](const Command& one) { return one.keys.contains(key); });
    if (command != traits_.commands.cend())
        act(command->action);
    return command != traits_.commands.cend();
}

void GameController::act(Action action) {
    const QString refusal = canAct() && timeline().atEnd() ? refusalOf(action) : QString();
    refusal.isEmpty() ? actAll({{action}}) : remark(refusal);
}

void GameController::actAll(const std::vector<Move>& moves) {
    using Reply = Playback::Reply;
    setWaiting(false);
    const Reply reply = playback_->act(moves);
    if (reply == Reply::Refused) {
        remark(timeline().record().isByHand()
                   ? tr("This game is over. To play it again, click Start again.")
               : alternative_ ? tr("You are watching how the game could have gone. To play this "
                                   "board again, press Ctrl+R.")
                              : tr("You are watching %1. To take over, choose Play.")
                                    .arg(labelOfPlayer(timeline().record().player.name())));
    } else if (reply == Reply::Made || reply == Reply::Branched) {
        task_.cancel();
        applyAssistance(assistance_.act(reply == Reply::Branched, timeline()));
        // The opponent must not answer a position that has been taken back.
        if (!timeline().awaitsOpponent())
            liveOpponent_.dismiss();
        animate();
        askOpponent();
        Q_EMIT settled();
    } else {
        if (reply == Reply::TooSoon)
            askOpponent();
        settle();
        if (reply == Reply::Returned)
            remark(tr("You are back at your last move. Looking at earlier moves does not change "
                      "your score."));
    }
}

void GameController::wait() {
    const auto action = canAct() ? waitingMove() : std::nullopt;
    if (!action)
        return;
    act(*action);
    setWaiting(animator_.isActive());
    Q_EMIT changed();
}

void GameController::undo() {
    if (!canUndo()) {
        remark(tr("There is no move to take back."));
        return;
    }
    playback_->undo();
    remark_.clear();
    settle();
}

void GameController::askOpponent() {
    const Record& record = timeline().record();
    if (!timeline().awaitsOpponent() || record.isForTwo())
        return;
    if (opponent_ && record.opponent == opponent_->id)
        liveOpponent_.ask(*opponent_, record);
    else
        remark(tr("This game was against %1, and opening a game never runs a program. Start again, "
                  "or choose an opponent at the top.")
                   .arg(labelOfOpponent(game(), record.opponent)));
}

void GameController::takeOpponentAnswer(const Answer& answer) {
    playback_->addOpponentAnswer(answer);
    if (timeline().isFinished())
        liveOpponent_.dismiss();
    if (!isMoving())
        animate();
}

void GameController::reportOpponentFailure(const QString& message) {
    settle();
    remark(tr("The opponent did not run."));
    Q_EMIT opponentFailed(message);
}

void GameController::animate() {
    flourish_.stop();
    animator_.start();
    advance(1);
}

void GameController::advance(int moves) {
    while (!playback_->advance(moves)) {
        if (isWaiting_ && liveOpponent_.isThinking()) {
            animator_.stop();
            present();
            return;
        }
        const auto action = isWaiting_ ? waitingMove() : std::nullopt;
        if (!action) {
            settle(true);
            return;
        }
        playback_->act({{*action}});
        askOpponent();
    }
    if (!alternative_)
        remark_.clear();
    present();
    Q_EMIT moveShown();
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

void GameController::settle(bool withFlourish) {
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
    applyAssistance(assistance_.show(timeline()));
    view_->showPosition(timeline(),
                        isRevealed() ? BoardScene::Sight::Everything : BoardScene::Sight::Player);
    draw();
    Q_EMIT changed();
}

void GameController::draw() {
    view_->setFlourish(animator_.isActive() ? 0 : isAnimating() ? flourish_.currentValue() : 1);
    view_->setProgress(animator_.progress());
}

void GameController::applyAssistance(Assistance::Effect effect) {
    if (effect.marksGame)
        playback_->markAssisted();
    if (effect.marksBoard)
        seen::add(board());
}

void GameController::setRevealed(bool revealed) {
    applyAssistance(assistance_.setRevealed(revealed, timeline()));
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
    if (liveOpponent_.isThinking() && !isMoving())
        return tr("Waiting for %1…").arg(labelOfOpponent(game(), timeline().record().opponent));
    return remark_.isEmpty() ? describeMove() : remark_;
}

bool GameController::isAtEnding() const {
    return playback_->origin() != Playback::Origin::Placeholder && timeline().atEnd() &&
           timeline().isFinished();
}

int GameController::stars() const {
    // The par is measured against the default opponent, so other games are not rated.
    const bool isRated = timeline().end().outcome().won && !alternative_ &&
                         !timeline().record().opponent && !parFinder_.isRunning();
    return isRated ? starsFor(effortOf(timeline()), par_) : 0;
}

QString GameController::starGoal() const {
    const Record& record = timeline().record();
    if (!record.isByHand() || record.opponent || parFinder_.isRunning() ||
        timeline().now().isOver())
        return {};
    const int effort = game().effort(
        timeline().start(), {record.moves.begin(), record.moves.begin() + timeline().cursor()},
        timeline().now().outcome());
    const int stars = starsFor(effort, par_);
    const QString row(stars, QChar(0x2605));
    return (traits_.effortLabel.isEmpty() ? QString()
                                          : tr("%1: %2\n").arg(traits_.effortLabel).arg(effort)) +
           (!par_ || stars == 1 ? tr("%1 for any win").arg(row)
                                : tr("%1 for %2 or fewer")
                                      .arg(row)
                                      .arg(stars == mostStars ? *par_ : twoStarLimit(*par_)));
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
        return Ending{endingTitle(), excerpt(fault->text(), 140)};
    if (!timeline().end().isOver())
        return Ending{tr("Not finished"), timeline().length() >= timeline().end().moveLimit()
                                              ? tr("The player used up all its moves.")
                                              : tr("The player stopped before the end.")};
    const int earned = stars();
    return Ending{endingTitle(), earned > 0 ? comparison(effortOf(timeline()), par_) : summary(),
                  earned};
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
