#include "ui/handout/HandoutPage.h"

#include "classroom/assess/Assess.h"
#include "core/Files.h"
#include "core/InputError.h"
#include "core/Settings.h"
#include "games/Catalog.h"
#include "programs/find/Unpacker.h"
#include "programs/find/Work.h"
#include "ui/common/Announcer.h"
#include "ui/common/Art.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Manual.h"
#include "ui/common/Notice.h"
#include "ui/common/Theme.h"
#include "ui/workspace/files/KnownProjects.h"

#include <QDir>
#include <QKeyEvent>

namespace warren {

HandoutPage::HandoutPage(const Handout& handout, QWidget* parent)
    : QWidget(parent), handout_(handout), view_(HandoutView::of(handout)) {
    ui_.setupUi(this);
    setObjectName(handout.facts().name);
    ui_.handoutHome->setIcon(art::symbol("home"));
    ui_.handoutTitle->setFont(theme::font(1.25, true));
    ui_.handoutTitle->setText(handout.facts().title);
    addActions(workspace().commands());
    workspace().kindSwitch().setKind(KindSwitch::Kind::Assignment);
    workspace().setAssignment({HandoutTask{&handout}}, true);
    workspace().testRuns = [this] { return run_.transcriptsOf(files_); };
    debugger_ = std::make_unique<RunDebugger>(workspace().debugger());
    ui_.handoutHistory->hideComparison();
    ui_.handoutBoard->setBoard(&view_->scene());
    ui_.handoutBoard->setStage({8, 8, 8, 8});
    ui_.console->setTakesTyping(view_->calls().isEmpty());
    ui_.halves->setSizes({3800, 6200});
    ui_.codeTab->setSizes({7000, 3000});
    auto* brief = new QTextBrowser;
    brief->setOpenLinks(false);
    brief->setAccessibleName(tr("The brief"));
    setManualText(*brief, resourceText("docs/" + handout.facts().manualPage));
    workspace().sheets().setCurrentIndex(workspace().sheets().addTab(brief, tr("Brief")));
    ui_.checklist->setRequirements(handout.facts().requirements);
    ui_.checklist->setUnchecked(tr("These are checked each time you run your code"));
    connectControls();
    connectFiles();
    addTools();
    clearBoard();
    showState();
}

void HandoutPage::connectControls() {
    for (const HandoutView::Call& call : view_->calls()) {
        auto* button = new RoundButton;
        button->setObjectName(call.method);
        button->setText(call.method + "()");
        button->setToolTip(
            tr("Call %1 (%2)")
                .arg(button->text(), QKeySequence(call.key).toString(QKeySequence::NativeText)));
        if (call.arrow) {
            button->setIcon(art::symbol("arrow", *call.arrow));
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        }
        connect(button, &RoundButton::clicked, this, [this, call] {
            ui_.handoutBoard->setFocus();
            send(call.method);
        });
        ui_.calls->addWidget(button);
    }
    connect(&workspace(), &Workspace::runWanted, this, [this] {
        // The user's own files have been restarted already, when they were saved.
        if (!reviewed_.isEmpty())
            restart();
        (view_->calls().isEmpty() ? static_cast<QWidget*>(ui_.console) : ui_.handoutBoard)
            ->setFocus();
    });
    connect(&workspace(), &Workspace::wanted, this,
            [this] { ui_.codeHalf->setCurrentWidget(ui_.codeTab); });
    connect(debugger_.get(), &RunDebugger::pictureWanted, this, [this](const Picture& picture) {
        playPictures(waiting_.size() + 1);
        showPicture(picture);
    });
    connect(debugger_.get(), &RunDebugger::caughtUp, this, [this] { showPicture(latest_); });
    connect(ui_.handoutHome, &RoundButton::clicked, this, &HandoutPage::homeWanted);
    connect(&workspace().kindSwitch(), &KindSwitch::otherChosen, this, &HandoutPage::playerWanted);
    connect(ui_.handoutSpeed, &QSlider::valueChanged, this, &HandoutPage::applySpeed);
    connect(ui_.console, &Console::typed, this, &HandoutPage::send);
    connect(ui_.checklist, &ChecklistPanel::exampleWanted, this, &HandoutPage::playExample);
    connect(&run_, &LiveRun::happened, this, &HandoutPage::enqueue);
    connect(&run_, &LiveRun::failed, this,
            [this](const QString& message, const QList<SourceNote>& errors) {
                workspace().showProblems(message, errors);
            });
    connect(&animator_, &Animator::movesDue, this, &HandoutPage::playPictures);
    connect(&animator_, &Animator::progressed, this,
            [this] { view_->scene().setProgress(animator_.progress()); });
}

void HandoutPage::applySpeed() {
    const int speed = ui_.handoutSpeed->value();
    settings::speed().set(speed);
    animator_.setSpeed(speed);
    animator_.setMotion(settings::motion().get());
    const double rate = Animator::movesPerSecond(speed);
    ui_.handoutSpeedLabel->setText(tr("%1 moves a second").arg(rate, 0, 'f', rate < 3 ? 1 : 0));
    ui_.handoutSpeed->setAccessibleName(tr("Speed: %1").arg(ui_.handoutSpeedLabel->text()));
}

void HandoutPage::clearBoard() {
    run_.stop();
    waiting_.clear();
    animator_.stop();
    ui_.console->clear();
    debugger_->clear();
    latest_ = {};
    showPicture(latest_);
}

void HandoutPage::showPicture(const Picture& picture) {
    ui_.caption->setText(std::holds_alternative<std::monostate>(picture)
                             ? view_->clear(terms_.level)
                             : view_->show(picture));
    view_->scene().setProgress(1);
}

void HandoutPage::run() {
    clearBoard();
    if (!files_.isEmpty() && isVisible())
        run_.start(handout_, files_, terms_);
}

void HandoutPage::send(const QString& line) {
    if (!run_.isRunning() || isEdited_) {
        Notice::of(this).runUserAction([this] { workspace().run(); });
        return;
    }
    if (debugger_->isAtLine()) {
        debugger_->showLatest();
        showPicture(latest_);
    }
    playPictures(waiting_.size() + 1);
    run_.send(line);
}

void HandoutPage::enqueue(const RunEvent& event) {
    if (event.kind == RunEvent::Kind::Ran) {
        workspace().showProgram(event.part->code, reviewed_, !reviewed_.isEmpty());
        debugger_->add(event.part);
        return;
    }
    waiting_.enqueue(event);
    if (!animator_.isActive())
        playPictures(1);
}

void HandoutPage::playPictures(qsizetype count) {
    while (count > 0 && !waiting_.isEmpty()) {
        const RunEvent event = waiting_.dequeue();
        count -= event.kind == RunEvent::Kind::Shown ? 1 : 0;
        play(event);
    }
    if (count == 0)
        animator_.start();
    else
        animator_.stop();
    view_->scene().setProgress(animator_.progress());
}

void HandoutPage::play(const RunEvent& event) {
    ui_.console->add(event);
    if (event.kind == RunEvent::Kind::Shown)
        ui_.caption->setText(view_->show(latest_ = event.picture));
    else if (event.kind == RunEvent::Kind::Complaint || event.kind == RunEvent::Kind::Solved)
        ui_.caption->setText(event.text);
    else
        return;
    Announcer::announce(ui_.caption);
}

void HandoutPage::playExample(const Finding& finding) {
    clearBoard();
    ui_.console->remark(tr("The example for \"%1\":").arg(finding.name));
    for (const RunEvent& event : finding.example)
        enqueue(event);
}

void HandoutPage::keyPressEvent(QKeyEvent* event) {
    // Keys that the editor or the checklist ignored also arrive here, and must not move the player.
    const bool isForGame = !ui_.codeHalf->isAncestorOf(focusWidget());
    for (const HandoutView::Call& call : view_->calls()) {
        if (isForGame && event->key() == call.key) {
            send(call.method);
            return;
        }
    }
    event->ignore();
}

void HandoutPage::focusInEvent(QFocusEvent* /*event*/) {
    (ui_.beginning->isHidden() ? static_cast<QWidget*>(&workspace()) : ui_.useSkeleton)->setFocus();
}

void HandoutPage::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    ui_.handoutSpeed->setValue(settings::speed().valueOr(Animator::defaultSpeed));
    applySpeed();
    run();
}

void HandoutPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        clearBoard();
}

void HandoutPage::connectFiles() {
    connect(&project(), &Project::edited, this, [this] { isEdited_ = true; });
    connect(&project(), &Project::saved, this,
            [this] { Notice::of(this).attempt([this] { restart(); }); });
    connect(&project(), &Project::pathChanged, this, [this] {
        if (project().isOpen())
            settings::program(handout_.facts().name).set(project().path());
        ui_.handoutHistory->setMainFile(project().mainFile());
        showState();
    });
    connect(ui_.handoutHistory, &HistoryPanel::restoreWanted, this,
            [this](const QList<SourceFile>& files) {
                ui_.codeHalf->setCurrentWidget(ui_.codeTab);
                Notice::of(this).runUserAction([&] {
                    project().restore(files);
                    workspace().run();
                });
            });
    connect(ui_.checklist, &ChecklistPanel::placeWanted, this,
            [this](const QString& file, int line) {
                workspace().sheets().goTo({file, line});
            });
    connect(&checker_, &Task::failed, this, &HandoutPage::showFailure);
}

void HandoutPage::showFailure(const QString& message) {
    ui_.checklist->setUnchecked(tr("It could not be checked"));
    workspace().showProblems(message);
    Q_EMIT checkFailed();
}

void HandoutPage::addTools() {
    const auto add = [this](const QString& label, const std::function<void()>& handler) {
        return workspace().addAction(label, this,
                                     [this, handler] { Notice::of(this).runUserAction(handler); });
    };
    const QAction* openOwn = add(tr("&Open My Own Files…"), [this] {
        const QString path = dialogs::fileToOpen(this, tr("Any one of your files (*.java *.zip)"));
        if (!path.isEmpty())
            openFolder(path);
    });
    const QAction* useSkeleton = add(tr("Start &Again in a New Folder"),
                                     [this] { startFolder(handout_.skeleton(terms_.level)); });
    connect(ui_.openOwn, &RoundButton::clicked, openOwn, &QAction::trigger);
    connect(ui_.useSkeleton, &RoundButton::clicked, useSkeleton, &QAction::trigger);
    if (!handout_.facts().takesLevel)
        return;
    add(tr("Use My Course's &Room…"), [this] {
        const QString path = dialogs::fileToOpen(this, tr("Rooms (*.puzzle)"));
        if (path.isEmpty())
            return;
        setLevel(catalog::boardInFile(path));
        settings::handoutLevel(handout_.facts().name).set(path);
    });
    add(tr("Use the &Classic Room"), [this] {
        setLevel({});
        settings::handoutLevel(handout_.facts().name).forget();
    });
}

void HandoutPage::showState() {
    const bool isReview = !reviewed_.isEmpty();
    const bool hasCode = project().isOpen() || isReview;
    ui_.beginning->setVisible(!hasCode);
    ui_.handoutHome->setVisible(!isReview);
    workspace().kindSwitch().setVisible(!isReview);
    ui_.codeHalf->tabBar()->setVisible(project().isOpen());
    for (QWidget* control : ui_.playHalf->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (control != ui_.handoutBoard && control != ui_.caption)
            control->setVisible(hasCode);
}

void HandoutPage::setLevel(const std::optional<Board>& level) {
    if (level)
        handout_.checkLevel(*level);
    terms_.level = level;
    workspace().setAssignment({HandoutTask{&handout_, level}}, true);
    clearBoard();
    if (!files_.isEmpty()) {
        check();
        run();
    }
}

void HandoutPage::resume() {
    if (project().isOpen())
        return;
    const QString& name = handout_.facts().name;
    if (const QString level = settings::handoutLevel(name).get();
        !terms_.level && QFileInfo::exists(level))
        setLevel(catalog::boardInFile(level));
    project().resume(settings::program(name));
}

void HandoutPage::startFolder(const QList<SourceFile>& files) {
    const QString folder = knownProjects::newFolder(handout_.facts().name);
    for (const SourceFile& file : files)
        writeFileAndFolder(folder + '/' + file.place, file.bytes());
    openFolder(folder);
    Notice::of(this).tell(tr("Your files are in %1.").arg(QDir::toNativeSeparators(folder)));
}

void HandoutPage::openFolder(const QString& path) {
    const QList<SourceFile> files = handout_.pick(sourcesAt(path, Cancel()));
    if (files.isEmpty())
        throw InputError(handout_.whatIsMissing()).in(path);
    if (Unpacker::isArchive(path))
        Notice::of(this).runWithGoAhead(path, [this, files] { startFolder(files); });
    else if (project().open(QFileInfo(path).absoluteFilePath()))
        workspace().sheets().goTo(
            {QFileInfo(path).isFile() ? QFileInfo(path).fileName() : files[0].path, 1});
}

void HandoutPage::review(const QString& who, const QList<SourceFile>& files, bool confined) {
    reviewed_ = who.isEmpty() ? tr("A student") : who;
    files_ = files;
    terms_.confined = confined;
    ui_.handoutTitle->setText(who);
    QList<TracedFile> code;
    for (const SourceFile& file : files)
        code.append({file.path, file.text});
    workspace().showProgram(code, reviewed_, true);
    showState();
    restart();
}

void HandoutPage::restart() {
    isEdited_ = false;
    try {
        if (reviewed_.isEmpty())
            files_ = handout_.pickAt(project().path(), Cancel());
    } catch (const ProgramError& error) {
        files_.clear();
        checker_.cancel();
        clearBoard();
        showFailure(error.message());
        return;
    }
    run();
    check();
}

void HandoutPage::check() {
    ui_.checklist->setChecking();
    Q_EMIT checkStarted();
    checker_.start([this, files = files_, terms = terms_](const Cancel& cancel,
                                                          const Task::Post&) -> Task::Callback {
        const Result result = assess({HandoutTask{&handout_, terms.level}}, Submission{files},
                                     {.confined = terms.confined}, cancel);
        if (result.status == Result::Status::CompileError)
            return [this, result] {
                ui_.checklist->setUnchecked(tr("Nothing can be checked until it compiles"));
                if (!isEdited_)
                    workspace().showProblems(result.reason, result.notes);
                Q_EMIT checkFailed();
            };
        if (!result.hasRun())
            throw InputError(result.reason);
        return [this, checklist = result.checklist()] {
            ui_.checklist->setChecklist(checklist);
            Q_EMIT checked(checklist);
            if (project().isOpen())
                Notice::of(this).attempt([&] { keepVersion(checklist); });
        };
    });
}

void HandoutPage::keepVersion(const Checklist& checklist) {
    const auto share = checklist.share();
    History(project().mainFile())
        .keep(files_,
              share ? std::optional(GradeSummary{std::min(1.0, *share), 1, handout_.facts().name})
                    : std::nullopt);
    ui_.handoutHistory->setMainFile(project().mainFile());
}

} // namespace warren
