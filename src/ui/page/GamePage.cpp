#include "ui/page/GamePage.h"

#include "core/Settings.h"
#include "core/Text.h"
#include "games/Catalog.h"
#include "programs/find/Work.h"
#include "ui/common/Art.h"
#include "ui/common/Notice.h"

#include <QKeyEvent>

namespace warren {

GamePage::GamePage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    actions_.setupUi(this);
    moves_.setTitle(tr("&Move"));
    ui_.splitter->setStretchFactor(0, 3);
    ui_.splitter->setStretchFactor(1, 2);
    ui_.splitter->setSizes({580, 420});
    ui_.splitter->restoreState(settings::splitter().get());
    ui_.panels->setCurrentIndex(settings::panel().get());
    ui_.printed->setFont(CodeEditor::codeFont());
}

void GamePage::focusInEvent(QFocusEvent* /*event*/) {
    ui_.board->setFocus();
}

GamePage::Menus GamePage::attach(Session& session) {
    session_ = &session;
    ui_.transport->setActions({actions_.actionStepBack, actions_.actionRun, actions_.actionStep,
                               actions_.actionReplay, actions_.actionReset});
    ui_.playPanel->setActions({actions_.actionUndo, actions_.actionHint, actions_.actionSolve,
                               actions_.actionNextLevel, actions_.actionReveal});
    ui_.boardBar->setCopyAction(actions_.actionCopyId);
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
            ui_.panels->setCurrentWidget(ui_.playPanel);
        pause();
        if (controller_ != nullptr)
            controller_->disconnect(this);
        controller_ = &next;
        connect(controller_, &GameController::changed, this, &GamePage::refresh);
        connect(controller_, &GameController::loaded, this, &GamePage::showLoaded);
        connect(controller_, &GameController::programStarted, this, &GamePage::checkRules);
        connect(controller_, &GameController::programFailed, this,
                [this](const QString& message, const QString& file, int line) {
                    if (controller_->player().id != PlayerId::program(ui_.codePanel->path())) {
                        Notice::of(this).tell(message);
                        return;
                    }
                    showCode();
                    ui_.codePanel->showProblem(message, file, line);
                });
        ui_.board->setBoard(&next.view());
        next.view().redraw();
        ui_.playPanel->setController(next);
        listMoves();
        applyPace();
        showLoaded();
    }
    Q_EMIT wanted();
    refresh();
    ui_.board->setFocus();
}

void GamePage::load(const Board& board, const std::optional<PlayerChoice>& player,
                    GameController::Cue cue) {
    const GameParts& parts = partsOf(catalog::gameOf(board));
    GameController& target = session_->controller(parts);
    target.load(board, player.value_or(target.player()), cue);
    if (player && player->id.isPerson())
        ui_.panels->setCurrentWidget(ui_.playPanel);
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

void GamePage::playProgram(const QString& path) {
    controller_->load(controller_->board(), PlayerChoice::program(path),
                      GameController::Cue::Running);
}

void GamePage::showCode() {
    ui_.panels->setCurrentWidget(ui_.codePanel);
    ui_.codePanel->setFocus();
}

bool GamePage::saveCode() {
    if (!ui_.codePanel->isVisible() || ui_.codePanel->path().isEmpty())
        return false;
    ui_.codePanel->save();
    return true;
}

void GamePage::pause() {
    if (controller_ != nullptr && (controller_->isRunning() || controller_->animator().isActive()))
        controller_->stop();
}

bool GamePage::remember() const {
    settings::splitter().set(ui_.splitter->saveState());
    settings::panel().set(ui_.panels->currentIndex());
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
    GameId id = GameId::parse(board.id);
    id.game = game;
    if (id.size == from.usualSize)
        id.size = catalog::game(game).info().usualSize;
    load({id.text()});
}

void GamePage::switchToNextRules() {
    const auto family = catalog::familyOf(controller_->game());
    switchRules(family[1 % family.size()]->info().name);
}

void GamePage::checkRules(const Contestant& contestant) {
    ui_.codePanel->showProblem({}, {}, 0);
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
    if (const auto& fault = controller_->timeline().record().fault;
        fault && contestant.name() == ui_.codePanel->path())
        ui_.codePanel->showProblem(
            tr("It fails at step %1. %2")
                .arg(QString::number(controller_->timeline().end().outcome().steps + 1),
                     fault->text()),
            fault->file, fault->line);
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

void GamePage::showLoaded() {
    if (controller_ == nullptr)
        return;
    const Record& record = controller_->timeline().record();
    ui_.codePanel->setGame(controller_->game());
    ui_.boardBar->showGame(record, ui_.codePanel->path(), session_->results());
    ui_.gradePanel->setGame(record.board, controller_->player(), ui_.codePanel->path());
    ui_.messages->setTally(controller_->marker() >= 0 ? tr("This escape is not counted.")
                                                      : session_->results().describe(record));
    // Code that is not the player's would mislead.
    if (ui_.codePanel->isVisible() && !ui_.codePanel->path().isEmpty() &&
        record.player.isProgram() && record.player.name() != ui_.codePanel->path() &&
        controller_->marker() < 0)
        ui_.panels->setCurrentWidget(ui_.playPanel);
    refresh();
}

std::optional<Board> GamePage::nextLevel() const {
    const GameInfo& info = controller_->game().info();
    const qsizetype level = controller_->board().level.isEmpty()
                                ? info.levels.indexOf(controller_->board().id.section(':', 1))
                                : -1;
    if (level < 0)
        return std::nullopt;
    return Board{
        GameId{info.name, info.usualSize, freshSeed(), info.levels.value(level + 1)}.text()};
}

void GamePage::showPrinted() {
    const Timeline& timeline = controller_->timeline();
    const Record& record = timeline.record();
    ui_.printed->setVisible(!record.printed.isEmpty() || record.fault);
    if (ui_.printed->isHidden())
        return;
    // Another seat's move follows the player's at once, so the player's words stay up for it.
    QString text = record.printed.value(timeline.playersLastMove());
    if (timeline.atEnd())
        text += record.printed.value(timeline.length()) +
                (record.fault ? tr("The program failed. %1").arg(record.fault->text()) : QString());
    if (text = printable(text).trimmed(); text != ui_.printed->toPlainText())
        ui_.printed->setPlainText(text);
}

void GamePage::refresh() {
    const bool isInFront = controller_ != nullptr && !isHidden();
    if (!isInFront || !actions_.actionReset->isEnabled()) {
        for (QAction* action : needGame_)
            action->setEnabled(isInFront);
        moves_.setEnabled(isInFront);
    }
    if (!isInFront)
        return;
    const GameController& game = *controller_;
    const Timeline& timeline = game.timeline();
    if (const QString label = game.isRunning() ? tr("&Stop") : tr("&Run");
        label != actions_.actionRun->text()) {
        actions_.actionRun->setText(label);
        actions_.actionRun->setIcon(art::symbol(game.isRunning() ? "stop" : "run"));
    }
    actions_.actionRun->setEnabled(timeline.length() > 0 || !timeline.record().isByHand());
    actions_.actionStep->setEnabled(!timeline.atEnd());
    actions_.actionStepBack->setEnabled(timeline.cursor() > 0);
    actions_.actionUndo->setVisible(game.game().info().undo != GameInfo::Undo::Never);
    actions_.actionUndo->setEnabled(game.canUndo());
    actions_.actionHint->setVisible(game.traits().hasHints);
    actions_.actionHint->setEnabled(game.canAct());
    actions_.actionSolve->setText(game.traits().solveLabel);
    actions_.actionSolve->setEnabled(game.canSolve());
    actions_.actionNextLevel->setEnabled(timeline.now().isOver() && nextLevel());
    actions_.actionReveal->setText(game.traits().revealLabel);
    actions_.actionReveal->setChecked(game.isRevealed());
    actions_.actionRules->setEnabled(!game.game().info().rules.isEmpty());
    actions_.actionRules->setChecked(game.game().info().name != game.game().info().family);
    moves_.setEnabled(game.canAct());

    QString summary = game.summary();
    if (timeline.atEnd() && timeline.length() > 0 && timeline.isFinished() &&
        !timeline.end().isOver())
        summary = tr("Lost: the player stopped. %1").arg(summary);
    ui_.messages->setMessages(timeline.record().assisted && timeline.record().isByHand()
                                  ? tr("%1 (assisted)").arg(summary)
                                  : summary,
                              game.narration());
    ui_.transport->setPosition(timeline.cursor(), timeline.length(), game.marker());
    ui_.playPanel->refresh(game);
    ui_.gradePanel->offerRescue(
        game.canSolve() && !timeline.record().isByHand() ? actions_.actionSolve : nullptr);
    ui_.board->setAccessibleDescription(summary + ' ' + game.narration());
    ui_.board->follow();
    showPrinted();
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    const QKeyCombination pressed(event->modifiers() & ~Qt::KeypadModifier,
                                  static_cast<Qt::Key>(event->key()));
    if (controller_ == nullptr) {
        event->ignore();
    } else if (event->key() == Qt::Key_Escape) {
        pause();
        if (ui_.gradePanel->isVisible())
            ui_.gradePanel->cancel();
        ui_.board->setFocus();
    } else if (event->key() == Qt::Key_Space && !controller_->timeline().record().isByHand()) {
        actions_.actionRun->trigger();
    } else {
        const auto& commands = controller_->traits().commands;
        const auto found =
            std::find_if(commands.begin(), commands.end(), [&](const GameController::Command& one) {
                return one.keys.contains(pressed);
            });
        // A list or an editor passes on the keys that it has no use for, and those are not moves.
        const QWidget* focus = window()->focusWidget();
        const bool isTyping = focus != nullptr && focus != ui_.board &&
                              (focus->inherits("QAbstractScrollArea") ||
                               focus->inherits("QLineEdit") || focus->inherits("QAbstractSpinBox"));
        if (found == commands.end() || isTyping)
            event->ignore();
        else
            controller_->act(found->action);
    }
}

} // namespace warren
