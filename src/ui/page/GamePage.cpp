#include "ui/page/GamePage.h"

#include "core/Settings.h"
#include "games/Catalog.h"
#include "programs/find/Work.h"
#include "ui/common/Notice.h"

namespace warren {

GamePage::GamePage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    actions_.setupUi(this);
    moves_.setTitle(tr("&Move"));
    ui_.splitter->setStretchFactor(0, 1);
    ui_.splitter->setStretchFactor(1, 1);
    ui_.splitter->setSizes({450, 550});
    ui_.splitter->restoreState(settings::splitter().get());
    // The setting is 0 for no panel, and otherwise counts them from 1.
    ui_.panels->setCurrentIndex(std::max(0, settings::panel().get() - 1));
    ui_.panels->setHidden(settings::panel().get() == 0);
    ui_.printed->setFont(CodeEditor::codeFont());
}

void GamePage::focusInEvent(QFocusEvent* /*event*/) {
    ui_.stage->board().setFocus();
}

GamePage::Menus GamePage::attach(Session& session, const BoardBar::WindowActions& window) {
    session_ = &session;
    ui_.transport->setActions(actions_);
    ui_.boardBar->setActions(actions_, window);
    ui_.transport->speedSlider().setValue(settings::speed().valueOr(Animator::usualSpeed));
    actions_.actionMotion->setChecked(settings::motion().get());
    connectPlayActions();
    connectOtherActions();
    connectPanels();
    connect(&session, &Session::resultsChanged, this, &GamePage::showLoaded);
    return menus();
}

void GamePage::showFamily(const GameParts& parts) {
    GameController& next = session_->controller(parts);
    if (&next != controller_) {
        if (controller_ != nullptr && next.player().id.isPerson())
            showPanel(nullptr);
        pause();
        if (controller_ != nullptr)
            controller_->disconnect(this);
        controller_ = &next;
        connect(controller_, &GameController::changed, this, &GamePage::refresh);
        connect(controller_, &GameController::loaded, this, &GamePage::showLoaded);
        connect(controller_, &GameController::programStarted, this, &GamePage::checkRules);
        connect(controller_, &GameController::programFailed, this, &GamePage::showFailure);
        connect(controller_, &GameController::swapWanted, actions_.actionSwap, &QAction::trigger);
        next.setSwapped(settings::swapped(parts.family).get());
        ui_.stage->setController(next);
        listMoves();
        applyPace();
        showLoaded();
    }
    closeGallery();
    Q_EMIT wanted();
    refresh();
    teachOnce();
    ui_.stage->board().setFocus();
}

void GamePage::load(const Board& board, const std::optional<PlayerChoice>& player,
                    GameController::Cue cue) {
    const GameParts& parts = partsOf(catalog::gameOf(board));
    GameController& target = session_->controller(parts);
    if (player && !player->id.isPerson())
        session_->park(target);
    target.load(board, player.value_or(target.player()), cue);
    if (player && player->id.isPerson())
        showPanel(nullptr);
    showFamily(parts);
}

void GamePage::open(Timeline timeline) {
    const GameType& game = timeline.game();
    GameController& target = session_->controller(partsOf(game));
    // A saved game names its program, but opening one must never run it.
    const PlayerChoice recorded = PlayerChoice::of(timeline.record().player);
    target.open(std::move(timeline), recorded.id.isProgram() ? target.player() : recorded);
    showFamily(partsOf(game));
}

void GamePage::openProgram(const QString& path) {
    const auto source = findPlayerAt(path, nullptr, Cancel()).source;
    const GameType& game = source                   ? *source->game
                           : controller_ != nullptr ? controller_->game()
                                                    : *catalog::games().front();
    showFamily(partsOf(game));
    ui_.codePanel->openFile(path);
    showCode();
    playProgram(path);
}

void GamePage::review(const Board& board, const PlayerChoice& player) {
    load(board, player, GameController::Cue::NearTheEnd);
    showCode();
}

void GamePage::setTerms(std::optional<CodeTerms> terms) {
    terms_ = std::move(terms);
    showLoaded();
}

void GamePage::playProgram(const QString& path) {
    session_->park(*controller_);
    controller_->load(controller_->board(), PlayerChoice::program(path),
                      GameController::Cue::Running);
}

bool GamePage::saveCode() {
    if (!ui_.codePanel->isVisible() || ui_.codePanel->path().isEmpty())
        return false;
    ui_.codePanel->save();
    return true;
}

void GamePage::pause() {
    if (controller_ != nullptr && (controller_->isRunning() || controller_->isAnimating()))
        controller_->stop();
}

bool GamePage::remember() const {
    if (isCoding())
        settings::splitter().set(ui_.splitter->saveState());
    settings::panel().set(isCoding() ? ui_.panels->currentIndex() + 1 : 0);
    return ui_.codePanel->keepDraft();
}

void GamePage::applyPace() {
    settings::speed().set(ui_.transport->speedSlider().value());
    settings::motion().set(actions_.actionMotion->isChecked());
    if (controller_ == nullptr)
        return;
    controller_->animator().setSpeed(ui_.transport->speedSlider().value());
    controller_->animator().setMotion(actions_.actionMotion->isChecked());
}

void GamePage::switchRules(const QString& game) {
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
    if (id.size == from.usualSize)
        id.size = catalog::game(game).info().usualSize;
    load({id.text()});
}

void GamePage::switchToNextRules() {
    const auto family = catalog::familyOf(controller_->game());
    switchRules(family[1 % family.size()]->info().name);
}

void GamePage::showFailure(const QString& message, const QList<Diagnostic>& diagnostics) {
    if (controller_->player().id != PlayerId::program(ui_.codePanel->path())) {
        Notice::of(this).tell(message);
        return;
    }
    if (!ui_.codePanel->isVisible())
        showCode();
    ui_.codePanel->showProblems(message, diagnostics);
}

void GamePage::offerAssignment(const QString& family) {
    withAssignments_.append(family);
    showLoaded();
}

void GamePage::checkRules(const Contestant& contestant) {
    ui_.codePanel->showProblems({});
    const GameInfo& own = catalog::game(contestant.program()->writtenFor).info();
    if (&own != &controller_->game().info())
        Notice::of(this).offer(tr("%1 is written for %2, and scores differently under these.")
                                   .arg(labelOfPlayer(contestant.name()), own.rules),
                               tr("Switch to %1").arg(own.rules), [this, &own] {
                                   showFamily(partsOf(catalog::game(own.name)));
                                   switchRules(own.name);
                               });
    else if (contestant.program()->launch.sandbox == nullptr &&
             !std::exchange(hasWarnedUnconfined_, true))
        Notice::of(this).tell(unconfinedWarning());
    const auto& fault = controller_->timeline().record().fault;
    if (!fault || contestant.name() != ui_.codePanel->path())
        return;
    // The step that the timeline ends on, and the grade counts.
    const int steps = controller_->timeline().end().outcome().steps;
    const QString when = steps == 0 ? tr("It fails before its first step.")
                                    : tr("It fails after step %1.").arg(steps);
    ui_.codePanel->showProblems(when,
                                {{fault->file, fault->line, 0, fault->message, fault->advice}});
}

void GamePage::listMoves() {
    moves_.clear();
    for (const GameController::Command& command : controller_->traits().commands) {
        // The key is only shown: as a shortcut, it would be taken from sliders and lists.
        const QString key = QKeySequence(command.keys[0]).toString(QKeySequence::NativeText);
        moves_.addAction(command.icon, command.label + '\t' + key, this,
                         [this, action = command.action] { controller_->act(action); });
    }
}

} // namespace warren
