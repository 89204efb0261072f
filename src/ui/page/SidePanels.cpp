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
    actions.on(actions.actionCoach, [this] { askCoach(); });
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
    connect(ui_.gradePanel, &GradePanel::coachWanted, actions_->actionCoach, &QAction::trigger);
    connect(ui_.coachPanel, &CoachPanel::wanted, actions_->actionCoach, &QAction::trigger);
    connect(ui_.coachPanel, &CoachPanel::found, this, [this](const QList<SourceNote>& notes) {
        if (!notes.isEmpty())
            editor_->workspace().showProblems(tr("The coach points to:"), notes);
    });
    connect(ui_.coachPanel, &CoachPanel::exampleChosen, this, &SidePanels::showExample);
    connect(navigator_, &GameNavigator::programStarted, this, [this] {
        if (const auto finish = std::exchange(afterPlaying_, {}))
            finish();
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

bool SidePanels::isCoachAllowed() const {
    const CodeTerms* terms = editor_->terms();
    return navigator_->controller()->game().coaching() != nullptr &&
           (terms == nullptr || terms->assignment.coach != Assignment::Coach::Off);
}

void SidePanels::askCoach() {
    if (!isCoachAllowed())
        throw InputError(tr("The coach is turned off for this assignment."));
    if (editor_->path().isEmpty()) {
        showEditor();
        throw InputError(tr("The coach looks at your own player. Start one first, or open one."));
    }
    showPanel(ui_.coachPanel);
    if (editor_->project().save())
        ui_.coachPanel->start(ui_.gradePanel->requestAsChosen());
}

void SidePanels::showExample(const CoachFinding& finding, bool isOtherMove,
                             const OpponentChoice& opponent) {
    actions_->attempt([&] {
        navigator_->loadNearEnd(
            finding.played.board,
            PlayerChoice::program(editor_->path()).withFixedGame(finding.played), opponent);
    });
    afterPlaying_ = [this, finding, isOtherMove] {
        GameController& game = *navigator_->controller();
        if (game.timeline().record().moves != finding.played.moves)
            return;
        editor_->workspace().showProblems(tr("The coach points to:"), {{finding.summary, finding}});
        if (isOtherMove) {
            Record other = finding.other;
            other.player = PlayerId::program(tr("with another move"));
            other.assisted = true;
            game.showAlternative(other, std::min(finding.move, other.length() - 1));
        } else {
            showEditor();
            editor_->workspace().debugger().stopWithin(finding.move, finding);
        }
    };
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
    ui_.coachPanel->setGame(game.game(), editor_->path(), partsOf(game.game()).makeView);
    setTabVisible(indexOf(ui_.coachPanel), isCoachAllowed());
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
    if (ui_.coachPanel->isVisible())
        ui_.coachPanel->cancel();
}

} // namespace warren
