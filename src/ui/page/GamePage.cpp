#include "ui/page/GamePage.h"

#include "core/Settings.h"
#include "games/Catalog.h"
#include "platform/Desktop.h"
#include "ui/common/Notice.h"
#include "ui/panels/debug/Debugger.h"

namespace warren {

GamePage::GamePage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    actions_.setupUi(this);
    moves_.setTitle(tr("&Move"));
    ui_.splitter->setStretchFactor(0, 1);
    ui_.splitter->setStretchFactor(1, 1);
    debugger_ = new Debugger(ui_.codePanel->sheets());
    ui_.codePanel->setCompanion(debugger_);
    ui_.splitter->setSizes({360, 660});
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
    platform::watchMotionPreference(this, [this](bool isAllowed) {
        settings::desktopAllowsMotion = isAllowed;
        actions_.actionMotion->setChecked(settings::motion().get());
    });
    connect(actions_.actionMotion, &QAction::triggered,
            [](bool isOn) { settings::motion().set(isOn); });
    connectPlayActions();
    connectOtherActions();
    connectCodeActions();
    connectPanels();
    connectSeats();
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
        connect(controller_, &GameController::loaded, this, &GamePage::showNewGame);
        connect(controller_, &GameController::programStarted, this, &GamePage::noteStarted);
        connect(controller_, &GameController::programFailed, this, &GamePage::showFailure);
        connect(controller_, &GameController::opponentFailed, this,
                [this](const QString& message) { Notice::of(this).tell(message); });
        connect(controller_, &GameController::swapWanted, actions_.actionSwap, &QAction::trigger);
        next.setSwapped(settings::swapped(parts.family).get());
        ui_.stage->setController(next);
        listMoves();
        applyPace();
        showNewGame();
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
    if (id.size == from.defaultSize)
        id.size = catalog::game(game).info().defaultSize;
    load({id.text()});
}

void GamePage::switchToNextRules() {
    const auto family = catalog::familyOf(controller_->game());
    switchRules(family[1 % family.size()]->info().name);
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
