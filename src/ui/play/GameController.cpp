#include "ui/play/GameController.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "ui/play/Seen.h"

namespace warren {
namespace {

/// How many moves before its end a lost game opens.
constexpr int leadIn = 8;

} // namespace

GameController::GameController(std::unique_ptr<BoardScene> view, Traits traits)
    : view_(std::move(view)), traits_(std::move(traits)) {
    connect(&animator_, &Animator::progressed, this,
            [this] { view_->setProgress(animator_.progress()); });
    connect(&animator_, &Animator::movesDue, this, &GameController::advance);
    connect(&task_, &Task::runningChanged, this, &GameController::changed);
    connect(&task_, &Task::failed, this,
            [this](const QString& message, const QString& file, int line) {
                remark(tr("The program did not run."));
                Q_EMIT programFailed(message, file, line);
            });
}

void GameController::install(Timeline timeline) {
    task_.cancel();
    animator_.stop();
    const Record& record = timeline.record();
    if (traits_.revealsWhenWatched &&
        (!timeline_ || record.isByHand() != timeline_->record().isByHand()))
        isRevealed_ = !record.isByHand();
    game_ = &catalog::gameOf(record.board);
    title_ = excerpt(catalog::titleOf(record.board), 60);
    if (title_.isEmpty())
        title_ = game_->info().title;
    timeline_ = std::make_unique<Timeline>(std::move(timeline));
    target_ = timeline_->cursor();
    marker_ = -1;
    isRunning_ = awaitsProgram_ = hasBeenSeen_ = hasEnded_ = false;
    original_.reset();
    remark_.clear();
}

void GameController::begin(Record record, Cue cue) {
    install(catalog::replay(std::move(record)));
    if (cue == Cue::NearTheEnd)
        timeline_->seek(timeline_->length() - leadIn);
    target_ = timeline_->cursor();
    Q_EMIT loaded();
    present();
    Q_EMIT settled();
    if (cue == Cue::Running)
        run();
}

void GameController::load(const Board& wanted, const PlayerChoice& player, Cue cue) {
    // A copy, since `wanted` may belong to the timeline that is about to be replaced.
    const Board board{wanted.id, wanted.level};
    const GameType& game = catalog::gameOf(board);
    Timeline empty = catalog::replay({board, player.name});
    player_ = player;
    if (player.isByHand()) {
        begin({.board = board, .assisted = knowsTooMuchOf(board)}, Cue::Paused);
    } else if (!player.isProgram(game)) {
        begin(player.make(game, Cancel()).play(board), cue);
    } else {
        install(std::move(empty));
        awaitsProgram_ = true;
        Q_EMIT loaded();
        present();
        task_.start([=, this, &game](const Cancel& cancel, const Task::Post&) -> Task::Callback {
            const Contestant contestant = player.make(game, cancel);
            return [=, this, record = contestant.play(board, cancel)] {
                begin(record, cue);
                Q_EMIT programStarted(contestant);
            };
        });
    }
}

bool GameController::knowsTooMuchOf(const Board& board) const {
    if (catalog::gameOf(board).info().undo != GameInfo::Undo::Free)
        return seen::has(board);
    // A second try at a puzzle is the puzzle, unless the answer has just been watched.
    return hasBeenSeen_ && board == this->board() && !timeline_->record().isByHand();
}

void GameController::noteSeen() {
    if (!std::exchange(hasBeenSeen_, true) && game_->info().undo != GameInfo::Undo::Free)
        seen::add(board());
}

void GameController::open(Timeline timeline, const PlayerChoice& player) {
    player_ = player;
    install(std::move(timeline));
    // Saved while its program was being built, a game has yet to be played.
    const Record& record = timeline_->record();
    awaitsProgram_ =
        !record.isByHand() && record.moves.empty() && !record.fault && record.player == player.name;
    hasEnded_ = timeline_->atEnd() && timeline_->isFinished();
    Q_EMIT loaded();
    present();
    Q_EMIT settled();
}

void GameController::reset() {
    Board next = board();
    if (next.level.isEmpty()) {
        GameId id = GameId::parse(next.id);
        id.seed = freshSeed();
        next.id = id.text();
    }
    load(next, player_, isRunning() ? Cue::Running : Cue::Paused);
}

void GameController::replay() {
    const Record record = original_.value_or(timeline_->record());
    if (record.isByHand() || awaitsProgram_)
        load(record.board, player_, Cue::Running);
    else
        begin(record, Cue::Running);
}

void GameController::run() {
    if (awaitsProgram_) {
        replay();
        return;
    }
    if (timeline_->atEnd())
        timeline_->seek(0);
    isRunning_ = true;
    playTo(timeline_->length());
}

void GameController::stop() {
    if (task_.isRunning())
        remark(tr("Stopped."));
    task_.cancel();
    seek(timeline_->cursor());
}

void GameController::step() {
    isRunning_ = false;
    playTo(timeline_->cursor() + 1);
}

void GameController::seek(int position) {
    animator_.stop();
    isRunning_ = false;
    if (position != timeline_->cursor())
        remark_.clear();
    timeline_->seek(position);
    target_ = timeline_->cursor();
    present();
    if (awaitsProgram_)
        return;
    if (timeline_->atEnd() && timeline_->isFinished() && !original_ &&
        !std::exchange(hasEnded_, true))
        Q_EMIT finished();
    Q_EMIT settled();
}

void GameController::playTo(int position) {
    target_ = std::min(position, timeline_->length());
    animator_.start();
    advance(1);
}

void GameController::advance(int moves) {
    if (timeline_->cursor() >= target_) {
        seek(target_);
        return;
    }
    if (!original_)
        remark_.clear();
    timeline_->seek(std::min(target_, timeline_->cursor() + moves));
    present();
}

void GameController::present() {
    if (timeline_->cursor() > 0)
        noteSeen();
    if (isRevealed_ && (timeline_->cursor() > 0 || timeline_->record().isByHand()))
        markAssisted();
    view_->showPosition(*timeline_,
                        isRevealed_ ? BoardScene::Sight::Everything : BoardScene::Sight::Player);
    view_->setProgress(animator_.progress());
    Q_EMIT changed();
}

bool GameController::canAct() const {
    const bool branches =
        game_->info().undo != GameInfo::Undo::Never && target_ < timeline_->length();
    return timeline_->record().isByHand() && (branches || !timeline_->end().isOver());
}

void GameController::act(Action action) {
    actAll({{action}});
}

void GameController::actAll(const std::vector<Move>& moves) {
    if (!canAct()) {
        remark(timeline_->record().isByHand()
                   ? tr("The game is over. Reset or Replay starts another.")
                   : tr("%1 is playing. To play by hand, choose You as the player.")
                         .arg(labelOfPlayer(timeline_->record().player)));
        return;
    }
    // A move made during an animation follows on from where that was heading.
    const int from = isRunning_ ? timeline_->cursor() : target_;
    if (from < timeline_->length() && game_->info().undo == GameInfo::Undo::Never) {
        seek(timeline_->length());
        remark(tr("Back at your last move. Looking back refunds nothing."));
        return;
    }
    timeline_->seek(from);
    while (!timeline_->atEnd() && timeline_->now().rulesMoveNext())
        timeline_->seek(timeline_->cursor() + 1);
    if (moves.empty() || timeline_->now().isOver()) {
        seek(timeline_->cursor());
        return;
    }
    if (isRevealed_ || (!timeline_->atEnd() && game_->info().undo == GameInfo::Undo::Assisted))
        timeline_->markAssisted();
    hasEnded_ = false;
    timeline_->act(moves.front());
    for (std::size_t next = 1; next < moves.size() && !timeline_->end().isOver(); ++next)
        timeline_->append(moves[next]);
    isRunning_ = moves.size() > 1;
    playTo(timeline_->length());
    Q_EMIT settled();
}

bool GameController::canUndo() const {
    return timeline_->record().isByHand() && game_->info().undo != GameInfo::Undo::Never &&
           timeline_->cursor() > 0;
}

void GameController::undo() {
    // Refused moves count for nothing, so go back past them to one that does.
    const int steps = timeline_->now().outcome().steps;
    do {
        timeline_->seek(timeline_->cursor() - 1);
    } while (timeline_->cursor() > 0 &&
             (timeline_->now().rulesMoveNext() || timeline_->now().outcome().steps == steps));
    remark_.clear();
    seek(timeline_->cursor());
}

void GameController::setRevealed(bool revealed) {
    isRevealed_ = revealed;
    if (revealed)
        markAssisted();
    present();
    Q_EMIT settled();
}

void GameController::markAssisted() {
    if (timeline_->record().isByHand())
        noteSeen();
    if (!timeline_->isFinished())
        timeline_->markAssisted();
}

void GameController::remark(const QString& text) {
    remark_ = text;
    Q_EMIT changed();
}

QString GameController::narration() const {
    if (isBusy())
        return tr("Building and running %1…").arg(labelOfPlayer(player_.name));
    return remark_.isEmpty() ? describeMove() : remark_;
}

void GameController::showAlternative(Record record, int marker) {
    Record original = original_.value_or(timeline_->record());
    install(catalog::replay(std::move(record)));
    original_ = std::move(original);
    marker_ = marker;
    timeline_->seek(marker - leadIn / 2);
    Q_EMIT loaded();
    run();
}

} // namespace warren
