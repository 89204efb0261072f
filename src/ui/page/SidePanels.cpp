#include "ui/page/SidePanels.h"

#include "core/Settings.h"
#include "ui/common/Notice.h"
#include "ui/panels/code/GameDebugger.h"

namespace warren {

SidePanels::SidePanels(QWidget* parent) : QTabWidget(parent) {
    ui_.setupUi(this);
    debugger_ = new GameDebugger(ui_.codePanel->workspace());
}

void SidePanels::attach(GameNavigator& navigator, GameActions& actions) {
    navigator_ = &navigator;
    actions_ = &actions;
    editor_ = std::make_unique<EditorLink>(*ui_.codePanel, navigator, actions);
    // The setting is 0 if the panels are closed, and otherwise counts the tabs from 1.
    const int stored = settings::panel().get();
    setCurrentIndex(std::max(0, stored - 1));
    setHidden(stored == 0);
    navigator.setCoding(stored != 0);
    connectActions(actions);
    connectPanels();
}

void SidePanels::connectActions(GameActions& actions) {
    actions.on(actions.actionGrade, [this] {
        showPanel(ui_.gradePanel);
        ui_.gradePanel->start();
    });
    actions.on(actions.actionHistory, [this] {
        showPanel(ui_.historyPanel);
        ui_.historyPanel->setFocus();
    });
    actions.on(actions.actionLog, [this] {
        showEditor();
        debugger_->searchLog();
    });
}

void SidePanels::connectPanels() {
    connect(editor_.get(), &EditorLink::wanted, this, &SidePanels::showEditor);
    connect(ui_.gradePanel, &GradePanel::aboutToGrade, this,
            [this] { Notice::of(this).attempt([this] { editor_->project().save(); }); });
    connect(ui_.gradePanel, &GradePanel::gameChosen, this,
            [this](const Board& board, const PlayerChoice& player, const OpponentChoice& opponent) {
                actions_->attempt([&] {
                    QWidget* list = window()->focusWidget();
                    navigator_->loadNearEnd(board, player, opponent);
                    if (list != nullptr)
                        list->setFocus();
                });
            });
    const auto showHistory = [this] { ui_.historyPanel->setMainFile(editor_->path()); };
    connect(editor_.get(), &EditorLink::historyChanged, this, showHistory);
    connect(ui_.gradePanel, &GradePanel::graded, this, showHistory);
    connect(ui_.historyPanel, &HistoryPanel::restoreWanted, this,
            [this](const QList<SourceFile>& files) {
                actions_->attempt([&] { editor_->restore(files); });
            });
    connect(ui_.historyPanel, &HistoryPanel::compareWanted, this,
            [this](const PlayerChoice& one, const PlayerChoice& other) {
                showPanel(ui_.gradePanel);
                ui_.gradePanel->compare(one, other);
            });
}

void SidePanels::showPanel(QWidget* panel) {
    setCurrentWidget(panel);
    navigator_->setCoding(true);
}

void SidePanels::setOpen(bool isOpen) {
    setHidden(!isOpen);
    if (isOpen && currentWidget() == ui_.codePanel)
        ui_.codePanel->setFocus();
    remember();
}

void SidePanels::remember() const {
    settings::panel().set(isHidden() ? 0 : currentIndex() + 1);
}

void SidePanels::showGame() {
    const GameController& game = *navigator_->controller();
    const Record& record = game.timeline().record();
    editor_->showGame();
    ui_.gradePanel->setTerms(editor_->terms());
    ui_.gradePanel->setOpponent(game.opponent());
    ui_.gradePanel->setGame(record.board, game.player(), editor_->path(),
                            partsOf(game.game()).makeView);
    // The editor's code would mislead beside a game that another program played.
    if (editor_->isFileInFront() && record.player.isProgram() &&
        record.player.name() != editor_->path() && record.code.isEmpty() &&
        game.playback().origin() == Playback::Origin::Played)
        navigator_->setCoding(false);
}

void SidePanels::refresh() {
    const GameController& game = *navigator_->controller();
    debugger_->refresh();
    ui_.gradePanel->offerRescue(
        game.canSolve() && !game.timeline().record().isByHand() ? actions_->actionSolve : nullptr);
}

void SidePanels::cancelGrading() {
    if (ui_.gradePanel->isVisible())
        ui_.gradePanel->cancel();
}

} // namespace warren
