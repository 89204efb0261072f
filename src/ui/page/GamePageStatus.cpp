// How the GamePage keeps up with its game.
#include "core/Text.h"
#include "games/Catalog.h"
#include "ui/common/Art.h"
#include "ui/page/GamePage.h"
#include "ui/page/NextBoard.h"
#include "ui/panels/debug/Debugger.h"

namespace warren {

void GamePage::showNewGame() {
    showLoaded();
    debugger_->setGame(*controller_);
    refresh();
}

void GamePage::showLoaded() {
    if (controller_ == nullptr)
        return;
    const Record& record = controller_->timeline().record();
    ui_.codePanel->setGame(controller_->game());
    ui_.codePanel->offerAssignment(withAssignments_.contains(controller_->game().info().family));
    const CodeTerms* terms = terms_ && terms_->isFor(controller_->game()) ? &*terms_ : nullptr;
    ui_.codePanel->setTerms(terms);
    ui_.gradePanel->setTerms(terms);
    ui_.codePanel->showProgramOf(record);
    ui_.boardBar->showGame(record, ui_.codePanel->path());
    ui_.gradePanel->setOpponent(controller_->opponent());
    ui_.gradePanel->setGame(record.board, controller_->player(), ui_.codePanel->path(),
                            partsOf(controller_->game()).makeView);
    ui_.stage->setTally(controller_->marker() >= 0 ? tr("This escape is not counted.")
                                                   : session_->results().describe(record));
    // Code that is not the player's would mislead.
    if (ui_.codePanel->isVisible() && !ui_.codePanel->path().isEmpty() &&
        record.player.isProgram() && record.player.name() != ui_.codePanel->path() &&
        record.code.isEmpty() && controller_->playback().origin() == Playback::Origin::Played)
        showPanel(nullptr);
    refresh();
}

void GamePage::showPrinted() {
    const Timeline& timeline = controller_->timeline();
    const Record& record = timeline.record();
    ui_.printed->setVisible(!record.printed.isEmpty() && !isCoding());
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

void GamePage::showTransport() {
    // Outside Code mode, the timeline must not give the ending away.
    if (controller_ != nullptr)
        ui_.transport->refresh(*controller_, isCoding() ? debugger_->marks() : TimelineMarks());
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
    refreshActions();
    ui_.boardBar->refresh(mode() == Mode::Play);
    debugger_->refresh();
    showTransport();
    ui_.stage->board().setNumbered(isCoding());
    ui_.stage->setBare(isCoding());
    ui_.stage->refresh(game.isAtEnding() ? offers() : EndingCard::Offers());
    ui_.gradePanel->offerRescue(
        game.canSolve() && !game.timeline().record().isByHand() ? actions_.actionSolve : nullptr);
    showPrinted();
    if (const std::tuple now{&game.game(), mode(), game.player().id};
        std::exchange(announced_, now) != now)
        Q_EMIT modeChanged();
}

void GamePage::refreshActions() {
    const GameController& game = *controller_;
    const GameController::Traits& traits = game.traits();
    const GameInfo& info = game.game().info();
    const Timeline& timeline = game.timeline();
    const bool isByHand = timeline.record().isByHand();
    const bool isForTwo = timeline.record().isForTwo();
    const bool mayMove = game.canAct() && !game.isAtEnding();
    // An action with no label is not this game's.
    const auto offer = [](QAction* action, const QString& label, bool isEnabled) {
        action->setText(label.isEmpty() ? action->text() : label);
        action->setVisible(!label.isEmpty());
        action->setEnabled(isEnabled && !label.isEmpty());
    };
    if (const QString label = game.isRunning() ? tr("Pau&se") : tr("&Run");
        label != actions_.actionRun->text()) {
        actions_.actionRun->setText(label);
        actions_.actionRun->setIcon(art::symbol(game.isRunning() ? "stop" : "run"));
    }
    actions_.actionRun->setEnabled(timeline.length() > 0 || !isByHand);
    actions_.actionReplay->setText(isByHand ? tr("Start &again") : tr("Re&play"));
    offer(actions_.actionUndo, info.undo == GameInfo::Undo::Never ? QString() : tr("&Undo"),
          isByHand);
    offer(actions_.actionHint, traits.hasHints ? tr("&Hint") : QString(), mayMove);
    offer(actions_.actionWait, traits.waitLabel, mayMove && !isForTwo && !isChoosing());
    offer(actions_.actionSolve, traits.solveLabel, game.canSolve());
    offer(actions_.actionSwap, traits.swapLabel, true);
    offer(actions_.actionReveal, traits.revealLabel, !isForTwo);
    for (QAction* action : {actions_.actionChooseOpponent, actions_.actionTwoPeople})
        action->setEnabled(game.game().otherSide() != nullptr);
    actions_.actionTwoPeople->setChecked(isForTwo);
    actions_.actionReveal->setChecked(game.isRevealed());
    actions_.actionTeach->setEnabled(mode() == Mode::Play);
    actions_.actionNextLevel->setEnabled(timeline.now().isOver() &&
                                         catalog::levelNumber(game.board()) >= 0);
    actions_.actionRules->setEnabled(!info.rules.isEmpty());
    actions_.actionRules->setChecked(info.name != info.family);
    actions_.actionPlay->setChecked(mode() == Mode::Play);
    actions_.actionWatch->setChecked(mode() == Mode::Watch);
    actions_.actionCode->setChecked(mode() == Mode::Code);
    for (QAction* jump : {actions_.actionLater, actions_.actionEarlier})
        jump->setEnabled(debugger_->canJump());
    moves_.setEnabled(game.canAct());
}

EndingCard::Offers GamePage::offers() const {
    using Offer = EndingCard::Offer;
    const GameController& game = *controller_;
    const GameInfo& info = game.game().info();
    const Record& record = game.timeline().record();
    const bool isWon = game.timeline().end().outcome().won;
    const int level = catalog::levelNumber(game.board());

    const Offer fresh{tr("New board"), actions_.actionReset};
    if (game.marker() >= 0)
        return {Offer{game.player().id.isPerson() ? tr("Try again") : tr("Back to the lost game"),
                      actions_.actionReplay},
                fresh};
    if (record.isForTwo())
        return {fresh, Offer{tr("Play it again"), actions_.actionReplay}};
    const Offer again{!record.isByHand() ? tr("Replay")
                      : isWon            ? tr("Play it again")
                                         : tr("Try again"),
                      actions_.actionReplay};
    const Offer next = level >= 0 && level + 1 < info.levels.size()
                           ? Offer{tr("Next level"), actions_.actionNextLevel}
                           : fresh;
    Offer why;
    if (record.fault && record.player.name() == ui_.codePanel->path())
        why = {tr("See why, in the code"), actions_.actionCode};
    else if (!isWon && game.canSolve())
        why = {game.traits().solveLabel, actions_.actionSolve};
    else if (game.stars() < mostStars && record.player.name() != info.players.back())
        why = {tr("Watch the %1").arg(info.players.back()), actions_.actionWatchBest};
    return record.isByHand() && !isWon ? EndingCard::Offers{again, next, why}
                                       : EndingCard::Offers{next, again, why};
}

} // namespace warren
