#include "ui/page/EditorLink.h"

#include "games/Catalog.h"
#include "programs/find/Work.h"
#include "ui/common/Notice.h"
#include "ui/panels/code/PlayerFolder.h"
#include "ui/workspace/history/History.h"

#include <QDesktopServices>
#include <QDir>

namespace warren {

EditorLink::EditorLink(CodePanel& editor, GameNavigator& navigator, GameActions& actions)
    : editor_(editor), navigator_(navigator) {
    actions.on(actions.actionFind, [this] {
        Q_EMIT wanted();
        if (CodeEditor* front = workspace().sheets().frontEditor())
            front->startFind();
    });
    for (const auto& [action, language] : {std::pair{actions.actionNewJava, Language::Java},
                                           {actions.actionNewPython, Language::Python},
                                           {actions.actionNewCpp, Language::Cpp}})
        actions.on(action, [this, language = language] {
            Q_EMIT wanted();
            editor_.createPlayer(language);
        });
    actions.on(actions.actionProject, [this] { makeProject(); });
    workspace().addAction(actions.actionProject);

    // However a game is started, it then plays the code that is on the screen.
    connect(&actions, &GameActions::aboutToHandle, this, [this] { project().saveOrKeepDrafts(); });
    connect(&workspace(), &Workspace::wanted, this, &EditorLink::wanted);
    connect(&workspace(), &Workspace::runWanted, this,
            [this, &actions] { actions.attempt([this] { run(path()); }); });
    connect(&editor, &CodePanel::openWanted, this,
            [this, &actions](const QString& file) { actions.attempt([&] { open(file); }); });
    connect(&editor, &CodePanel::assignmentChosen, this, &EditorLink::assignmentChosen);
    connect(&project(), &Project::pathChanged, this, &EditorLink::historyChanged);
    connect(&navigator, &GameNavigator::programStarted, this, &EditorLink::showStarted);
    connect(&navigator, &GameNavigator::programFailed, this, &EditorLink::showFailure);
    connect(&projectMaker_, &Task::failed, this,
            [this](const QString& message) { Notice::of(&editor_).tell(message); });
}

void EditorLink::open(const QString& chosen) {
    const QString file = playerThatUses(chosen);
    const auto source = findPlayerAt(file, nullptr, Cancel()).source;
    const GameType& game = source                               ? *source->game
                           : navigator_.controller() != nullptr ? controller().game()
                                                                : *catalog::games().front();
    navigator_.showFamily(partsOf(game));
    if (!project().open(file))
        return;
    Q_EMIT wanted();
    workspace().run();
    for (FileSheet* sheet : workspace().sheets().files())
        if (sheet->path() == chosen)
            workspace().sheets().setCurrentWidget(sheet);
}

void EditorLink::run(const QString& file) {
    if (const CodeTerms* active = terms(); active != nullptr && active->opponent)
        controller().setOpponent(active->opponent);
    navigator_.playProgram(file);
}

const CodeTerms* EditorLink::terms() const {
    return terms_ && terms_->isFor(controller().game()) ? &*terms_ : nullptr;
}

void EditorLink::showGame() {
    editor_.setGame(controller().game(), terms());
    editor_.showProgramOf(controller().timeline().record());
}

void EditorLink::showFailure(const QString& message, const QList<SourceNote>& diagnostics) {
    if (controller().player().id != PlayerId::program(path())) {
        Notice::of(&editor_).tell(message);
        return;
    }
    if (!editor_.isVisible())
        Q_EMIT wanted();
    workspace().showProblems(message, diagnostics);
}

void EditorLink::showStarted(const ComputerPlayer& player) {
    const GameInfo& own = catalog::game(player.program()->writtenFor).info();
    if (&own != &controller().game().info())
        Notice::of(&editor_).offer(
            tr("%1 is written for other rules (%2), and scores differently under these.")
                .arg(labelOfPlayer(player.name()), own.rules),
            tr("Switch to %1").arg(own.rules), [this, &own] {
                navigator_.showFamily(partsOf(catalog::game(own.name)));
                navigator_.switchRules(own.name);
            });
    else if (player.program()->launch.sandbox == nullptr &&
             !std::exchange(hasWarnedUnconfined_, true))
        Notice::of(&editor_).tell(unconfinedWarning());
    if (player.name() != path())
        return;
    workspace().debugger().runToBreakpointFrom(0);
    if (const auto& source = player.program()->source)
        Notice::of(&editor_).attempt([&] { History(path()).keep(source->files); });
    Q_EMIT historyChanged();
    const auto& fault = controller().timeline().record().fault;
    if (!fault) {
        workspace().showProblems({});
        return;
    }
    // This step number matches the timeline and the grade.
    const int steps = controller().timeline().end().outcome().steps;
    const QString when = steps == 0 ? tr("Your program fails before its first step.")
                                    : tr("Your program fails after step %1.").arg(steps);
    workspace().showProblems(when, {*fault});
}

void EditorLink::restore(const QList<SourceFile>& files) {
    Q_EMIT wanted();
    project().restore(files);
    workspace().run();
}

void EditorLink::makeProject() {
    Q_EMIT wanted();
    if (path().isEmpty()) {
        Notice::of(&editor_).tell(tr("Start a player first, or open one."));
        return;
    }
    project().save();
    projectMaker_.start([this, file = path(), &game = controller().game()](
                            const Cancel& cancel, const Task::Post&) -> Task::Callback {
        return [this, file, made = makeProjectOf(file, game, cancel)] {
            const QString folder = QFileInfo(made).path();
            if (file == path() &&
                !Notice::of(&editor_).attempt([&] { made == file ? void() : open(made); }))
                return;
            Notice::of(&editor_).offer(
                tr("Open the folder %1 in VS Code, IntelliJ or BlueJ. Save there, and then press "
                   "F5 here.")
                    .arg(QDir::toNativeSeparators(folder)),
                tr("Show the Folder"),
                [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
        };
    });
}

} // namespace warren
