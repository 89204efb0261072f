// The GamePage's Code mode: how the editor, the debugger, the grade and the history work together.

#include "games/Catalog.h"
#include "programs/find/Work.h"
#include "ui/common/Art.h"
#include "ui/common/Notice.h"
#include "ui/page/GamePage.h"
#include "ui/panels/code/PlayerFolder.h"
#include "ui/panels/debug/Debugger.h"

#include <QDesktopServices>
#include <QDir>

namespace warren {

void GamePage::connectCodeActions() {
    on(actions_.actionGrade, [this] {
        showPanel(ui_.gradePanel);
        ui_.gradePanel->start();
    });
    on(actions_.actionBuild,
       [this] { ui_.codePanel->path().isEmpty() ? showCode() : ui_.codePanel->saveAndRun(); });
    on(actions_.actionFind, [this] {
        showCode();
        ui_.codePanel->startFind();
    });
    for (const auto& [action, language] : {std::pair{actions_.actionNewJava, Language::Java},
                                           {actions_.actionNewPython, Language::Python},
                                           {actions_.actionNewCpp, Language::Cpp}})
        on(action, [this, language = language] {
            showCode();
            ui_.codePanel->createPlayer(language);
        });
    on(actions_.actionHistory, [this] {
        showPanel(ui_.historyPanel);
        ui_.historyPanel->setFocus();
    });
    on(actions_.actionProject, [this] { makeProject(); });
    ui_.codePanel->addAction(actions_.actionProject);
    on(actions_.actionLater, [this] { debugger_->jump(true); });
    on(actions_.actionEarlier, [this] { debugger_->jump(false); });
    on(actions_.actionLog, [this] {
        showCode();
        debugger_->searchLog();
    });
    actions_.actionLater->setIcon(art::symbol("arrow", 90));
    actions_.actionEarlier->setIcon(art::symbol("arrow", 270));
    bindButton(debugger_->laterButton(), actions_.actionLater, {}, tr("The next time that it ran"));
    bindButton(debugger_->earlierButton(), actions_.actionEarlier, {}, tr("The time before"));
}

void GamePage::connectPanels() {
    const auto attempt = [this](const std::function<void()>& action) {
        Notice::of(this).hide();
        Notice::of(this).attempt(action);
    };
    connect(ui_.codePanel, &CodePanel::runWanted, this,
            [=, this] { attempt([this] { playProgram(ui_.codePanel->path()); }); });
    connect(ui_.codePanel, &CodePanel::assignmentChosen, this, &GamePage::assignmentChosen);
    connect(ui_.codePanel, &CodePanel::saved, this, &GamePage::programSaved);
    connect(ui_.codePanel, &CodePanel::openWanted, this,
            [=, this](const QString& path) { attempt([&] { openProgram(path); }); });
    connect(ui_.gradePanel, &GradePanel::aboutToGrade, this,
            [this] { Notice::of(this).attempt([this] { ui_.codePanel->save(); }); });
    connect(
        ui_.gradePanel, &GradePanel::gameChosen, this,
        [=, this](const Board& board, const PlayerChoice& player, const OpponentChoice& opponent) {
            attempt([&] {
                QWidget* list = focusWidget();
                loadAgainst(board, player, opponent);
                if (list != nullptr)
                    list->setFocus();
            });
        });
    const auto showHistory = [this] { ui_.historyPanel->setPlayer(programPath()); };
    connect(ui_.codePanel, &CodePanel::pathChanged, this, showHistory);
    connect(ui_.gradePanel, &GradePanel::graded, this, showHistory);
    connect(ui_.historyPanel, &HistoryPanel::restoreWanted, this,
            [=, this](const QList<SourceFile>& files) { attempt([&] { restoreVersion(files); }); });
    connect(ui_.historyPanel, &HistoryPanel::compareWanted, this,
            [this](const PlayerChoice& one, const PlayerChoice& other) {
                showPanel(ui_.gradePanel);
                ui_.gradePanel->compare(one, other);
            });
    connect(&projectMaker_, &Task::failed, this,
            [this](const QString& message) { Notice::of(this).tell(message); });
    connect(debugger_, &Debugger::marksChanged, this, &GamePage::showTransport);
    connect(ui_.panels, &QTabWidget::currentChanged, this, &GamePage::refresh);
    connect(ui_.panels, &QTabWidget::currentChanged, this, &GamePage::remember);
    connect(ui_.splitter, &QSplitter::splitterMoved, this, &GamePage::remember);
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

void GamePage::review(const Board& board, const PlayerChoice& player,
                      const OpponentChoice& opponent) {
    loadAgainst(board, player, opponent);
    showCode();
}

void GamePage::setTerms(std::optional<CodeTerms> terms) {
    terms_ = std::move(terms);
    showLoaded();
}

void GamePage::offerAssignment(const QString& family) {
    withAssignments_.append(family);
    showLoaded();
}

void GamePage::playProgram(const QString& path) {
    session_->park(*controller_);
    if (terms_ && terms_->opponent && terms_->isFor(controller_->game()))
        controller_->setOpponent(terms_->opponent);
    controller_->load(controller_->board(), PlayerChoice::program(path),
                      GameController::Cue::Running);
}

bool GamePage::saveCode() {
    if (!ui_.codePanel->isVisible() || ui_.codePanel->path().isEmpty())
        return false;
    ui_.codePanel->save();
    return true;
}

void GamePage::showFailure(const QString& message, const QList<SourceNote>& diagnostics) {
    if (controller_->player().id != PlayerId::program(ui_.codePanel->path())) {
        Notice::of(this).tell(message);
        return;
    }
    if (!ui_.codePanel->isVisible())
        showCode();
    ui_.codePanel->showProblems(message, diagnostics);
}

void GamePage::noteStarted(const ComputerPlayer& contestant) {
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
    if (contestant.name() != programPath())
        return;
    if (const auto& source = contestant.program()->source)
        Notice::of(this).attempt([&] { keepVersion(source->files); });
    const auto& fault = controller_->timeline().record().fault;
    if (!fault)
        return;
    // The step that the timeline ends on, and the grade counts.
    const int steps = controller_->timeline().end().outcome().steps;
    const QString when = steps == 0 ? tr("It fails before its first step.")
                                    : tr("It fails after step %1.").arg(steps);
    ui_.codePanel->showProblems(when, {*fault});
}

void GamePage::keepVersion(const QList<SourceFile>& files) {
    History(programPath()).keep(files);
    ui_.historyPanel->setPlayer(programPath());
}

void GamePage::restoreVersion(const QList<SourceFile>& files) {
    // What gives way becomes a version too, whether or not it has ever run.
    ui_.codePanel->save();
    const auto source = findPlayerAt(programPath(), nullptr, Cancel()).source;
    keepVersion(source ? source->files : sourcesAt(programPath(), Cancel()).mid(0, 1));
    showCode();
    ui_.codePanel->restore(files);
}

void GamePage::makeProject() {
    showCode();
    if (programPath().isEmpty()) {
        Notice::of(this).tell(tr("Start a player first, or open one."));
        return;
    }
    ui_.codePanel->save();
    projectMaker_.start([this, path = programPath(), &game = controller_->game()](
                            const Cancel& cancel, const Task::Post&) -> Task::Callback {
        return [this, path, made = makeProjectOf(path, game, cancel)] {
            const QString folder = QFileInfo(made).path();
            if (path == programPath() &&
                !Notice::of(this).attempt([&] { made == path ? void() : openProgram(made); }))
                return;
            Notice::of(this).offer(
                tr("Open the folder %1 in VS Code, IntelliJ or BlueJ. Save there, and then press "
                   "F5 here.")
                    .arg(QDir::toNativeSeparators(folder)),
                tr("Show the Folder"),
                [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
        };
    });
}

} // namespace warren
