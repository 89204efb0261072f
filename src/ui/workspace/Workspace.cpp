#include "ui/workspace/Workspace.h"

#include "classroom/assess/Compile.h"
#include "classroom/assess/HandIn.h"
#include "programs/find/Zip.h"
#include "ui/common/Art.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Notice.h"

#include <QDir>
#include <QInputDialog>

namespace warren {
namespace {

bool hasSandbox() {
    return platform::Sandbox::best() != nullptr;
}

} // namespace

Workspace::Workspace(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    project_ = std::make_unique<Project>(sheets());
    debugger().attach(sheets());
    ui_.columns->setCollapsible(1, false);
    ui_.columns->setStretchFactor(0, 1);
    ui_.columns->setStretchFactor(1, 3);
    debugger().setMinimumWidth(11 * fontMetrics().height());
    ui_.columns->setSizes({200, 420});
    setTabOrder(ui_.problems, debugger().findChild<StepList*>());
    ui_.tools->setMenu(&tools_);
    connect(&tools_, &QMenu::aboutToShow, this, &Workspace::listTools);
    connect(ui_.problems, &ProblemList::chosen, this, &Workspace::goToProblem);
    connect(&sheets(), &QTabWidget::currentChanged, this, &Workspace::showState);
    connectFileCommands();
    connectStepCommands();
    connectProject();
    showState();
}

void Workspace::addSeparator() {
    commands_.append(new QAction(this));
    commands_.last()->setSeparator(true);
}

void Workspace::on(QAction* action, const std::function<void()>& handler) {
    commands_.append(action);
    connect(action, &QAction::triggered, this, [this, action, handler] {
        // Running code is worth watching from any tab, so Run leaves the tabs alone.
        if (action != ui_.actionBuild || !project_->isOpen())
            Q_EMIT wanted();
        Notice::of(this).runUserAction(handler);
    });
}

void Workspace::connectFileCommands() {
    const auto askName = [this](const QString& title, const QString& suggestion) {
        return QInputDialog::getText(this, title, tr("The name of the class:"), QLineEdit::Normal,
                                     suggestion);
    };
    on(ui_.actionBuild, [this] { run(); });
    on(ui_.actionHandIn, [this] { handIn(); });
    addSeparator();
    on(ui_.actionNewClass, [=, this] {
        if (const QString name = askName(tr("New Class"), {}); !name.isEmpty())
            project_->addClass(name);
    });
    on(ui_.actionRenameClass, [=, this] {
        const QString name = askName(tr("Rename Class"),
                                     QFileInfo(sheets().currentFile()->path()).completeBaseName());
        if (FileSheet* sheet = sheets().currentFile(); sheet != nullptr && !name.isEmpty())
            project_->rename(*sheet, name);
    });
    on(ui_.actionRemoveClass, [this] { project_->remove(*sheets().currentFile()); });
    connect(ui_.build, &RoundButton::clicked, ui_.actionBuild, &QAction::trigger);
    connect(ui_.handIn, &RoundButton::clicked, ui_.actionHandIn, &QAction::trigger);
    connect(&packer_, &Task::runningChanged, this, &Workspace::showState);
    connect(&packer_, &Task::failed, this, [this](const QString& message) {
        Notice::of(this).tell(
            tr("It is not ready to hand in. %1").arg(message.section('\n', 0, 0)));
    });
}

void Workspace::connectStepCommands() {
    using enum StepSearch::Kind;
    addSeparator();
    on(ui_.actionBreakpoint, [this] {
        if (CodeEditor* editor = sheets().frontEditor())
            editor->toggleBreakpoint(editor->cursorLine());
    });
    const auto add = [this](StepSearch::Kind kind, bool isForwards, QAction* action,
                            RoundButton* button, const QString& label = {}) {
        on(action, [=, this] { debugger().step(kind, isForwards); });
        action->setIcon(art::symbol("arrow", isForwards ? 90 : 270));
        action->setIconText(isForwards ? label : action->iconText());
        action->setEnabled(false);
        connect(&debugger(), &Debugger::tracesChanged, action,
                [=, this] { action->setEnabled(debugger().canStep()); });
        bindButton(button, action);
    };
    add(Over, true, ui_.actionOver, ui_.over, tr("Over"));
    add(Into, true, ui_.actionInto, ui_.into, tr("Into"));
    add(Out, true, ui_.actionOut, ui_.out, tr("Out"));
    add(Breakpoint, true, ui_.actionLater, ui_.later, tr("Continue"));
    addSeparator();
    add(Over, false, ui_.actionOverBack, ui_.overBack);
    add(Into, false, ui_.actionIntoBack, ui_.intoBack);
    add(Out, false, ui_.actionOutBack, ui_.outBack);
    add(Breakpoint, false, ui_.actionEarlier, ui_.earlier);
}

void Workspace::connectProject() {
    connect(project_.get(), &Project::pathChanged, this, [this] {
        if (project_->isOpen())
            compiler_ = WarmCompiler::share();
        checker_.cancel();
        showProblems({});
        showState();
    });
    connect(project_.get(), &Project::edited, this, [this] {
        isEdited_ = true;
        checker_.cancel();
    });
    connect(project_.get(), &Project::paused, this, &Workspace::findErrors);
    connect(project_.get(), &Project::saved, this, [this] {
        isEdited_ = false;
        if (isVisible())
            findErrors();
    });
}

void Workspace::setAssignment(const Assignment& assignment, bool isToBeHandedIn) {
    project_->setAssignment(assignment);
    isToBeHandedIn_ = isToBeHandedIn;
    showState();
}

void Workspace::showProgram(const QList<TracedFile>& code, const QString& owner, bool mayRun) {
    owner_ = owner;
    mayRunOther_ = mayRun;
    sheets().showProgram(code, owner.isEmpty());
    showState();
}

void Workspace::listTools() {
    tools_.clear();
    if (project_->isOpen())
        tools_.addActions({ui_.actionNewClass, ui_.actionRenameClass, ui_.actionRemoveClass});
    tools_.addSeparator();
    if (const CodeEditor* editor = sheets().frontEditor())
        tools_.addActions(editor->commands());
    tools_.addSeparator();
    if (project_->isOpen())
        tools_.addActions(actions());
}

void Workspace::showState() {
    const FileSheet* file = sheets().currentFile();
    const bool isOpen = project_->isOpen();
    const bool isOthers = sheets().showsOtherProgram() && file == nullptr;
    for (QWidget* part : std::initializer_list<QWidget*>{ui_.tools, ui_.debugger, ui_.stepBar})
        part->setVisible(isOpen || isOthers);
    ui_.build->setVisible(isOthers ? mayRunOther_ : isOpen);
    ui_.handIn->setVisible(isToBeHandedIn_ && isOpen && !isOthers);
    ui_.handIn->setText(packer_.isRunning() ? tr("Checking…") : tr("Hand In…"));
    ui_.actionHandIn->setEnabled(isOpen && !packer_.isRunning());
    ui_.actionNewClass->setEnabled(isOpen);
    ui_.actionRenameClass->setEnabled(file != nullptr);
    ui_.actionRemoveClass->setEnabled(file != nullptr && project_->canRemove(*file));

    const QFileInfo shown(file != nullptr ? file->path() : project_->mainFile());
    ui_.fileName->setText(isOthers ? tr("%1, to read only").arg(owner_)
                          : isOpen ? shown.dir().dirName() + '/' + shown.fileName()
                                   : QString());
    ui_.fileName->setToolTip(isOthers ? QString() : Qt::convertFromPlainText(shown.filePath()));
}

void Workspace::run() {
    if ((!project_->isOpen() && !mayRunOther_) || !project_->save())
        return;
    // The run itself will report any errors.
    checker_.cancel();
    showProblems({});
    Q_EMIT runWanted();
}

void Workspace::findErrors() {
    if (!project_->isOpen() || project_->hasUnsavedText())
        return;
    checker_.start(
        [this, path = project_->path(), assignment = project_->assignment(),
         clears = isEdited_](const Cancel& cancel, const Task::Post& post) -> Task::Callback {
            post([this, files = ProjectFiles::at(path, assignment, cancel)] {
                Notice::of(this).attempt([&] { project_->addFiles(files.names); });
            });
            try {
                compileWork(assignment, path, hasSandbox(), cancel);
            } catch (const ProgramError& error) {
                // Any other failure is left for Run to explain.
                if (error.stage == ProgramError::Stage::Build)
                    return [this, error] {
                        isEdited_ = false;
                        listProblems(tr("This code does not compile yet."), error.diagnostics);
                    };
            }
            // A failure of the last run stays in the list until the code is edited.
            return [this, clears] {
                if (clears || std::ranges::any_of(problems_, [](const SourceNote& note) {
                        return note.column > 0;
                    }))
                    showProblems({});
            };
        });
}

void Workspace::showProblems(const QString& heading, const QList<SourceNote>& problems) {
    listProblems(heading, problems);
    // The scroll is queued until the layout has made room for the list.
    if (FileSheet* sheet =
            problems.isEmpty() || isEdited_ ? nullptr : sheets().fileNamed(problems[0].file))
        QTimer::singleShot(0, sheet, [sheet, line = problems[0].line] { sheet->revealLine(line); });
}

void Workspace::listProblems(const QString& heading, const QList<SourceNote>& problems) {
    problems_ = problems;
    const QList<FileSheet*>& files = sheets().files();
    ui_.problems->setProblems(heading, problems, files.size() == 1 ? files[0]->name() : QString());
    for (FileSheet* sheet : files) {
        QList<SourceNote> underlines = problems;
        // Edits have moved the lines, and findErrors() will soon underline the right ones.
        underlines.removeIf([&](const SourceNote& note) {
            return isEdited_ || note.file != sheet->name() || note.line <= 0;
        });
        sheet->setUnderlines(underlines);
    }
}

void Workspace::goToProblem(qsizetype index) {
    const SourceNote problem = problems_.value(index);
    Notice::of(this).attempt([&] { project_->addFiles({problem.file}); });
    sheets().goTo(problem);
    // An underline follows its text through later edits, and also knows the column.
    const auto isUnderlined = [&](const SourceNote& note) {
        return note.file == problem.file && note.line > 0;
    };
    if (FileSheet* sheet = sheets().fileNamed(problem.file))
        sheet->goToUnderline(std::ranges::count_if(problems_.first(index), isUnderlined));
}

void Workspace::handIn() {
    if (!project_->save())
        return;
    const Assignment& assignment = project_->assignment();
    const QString path = project_->path();
    const auto runs = testRuns ? std::optional(testRuns()) : std::nullopt;
    packer_.start(
        [this, path, assignment, runs](const Cancel& cancel, const Task::Post&) -> Task::Callback {
            return [=, this, packed = HandIn::of(assignment, path, hasSandbox(), cancel, runs)] {
                Notice::of(this).attempt([&] {
                    const QString name = assignment.title.isEmpty() ? assignment.name()
                                                                    : fileNameFor(assignment.title);
                    const QString zip = dialogs::fileToSave(this, tr("Hand In"), name + ".zip");
                    if (zip.isEmpty())
                        return;
                    checkMayReplaceZip(zip, ZipKind::HandIn, {path});
                    writeFile(zip, packed.zip);
                    Notice::of(this).tell(
                        runs && runs->isEmpty()
                            ? tr("Saved %1, but with no test runs. Press F5, make some moves with "
                                 "this code, "
                                 "and hand in again.")
                                  .arg(QDir::toNativeSeparators(zip))
                            : tr("It builds. Now upload %1 where your teacher asks. It holds: %2.")
                                  .arg(QDir::toNativeSeparators(zip), packed.paths.join(", ")));
                });
            };
        });
}

void Workspace::focusInEvent(QFocusEvent* /*event*/) {
    if (QWidget* sheet = sheets().currentWidget())
        sheet->setFocus();
}

void Workspace::showEvent(QShowEvent* event) {
    // This also starts the compiler, so that the first edit does not wait for it.
    if (!event->spontaneous() && !checker_.isRunning())
        findErrors();
}

} // namespace warren
