#include "ui/handout/HandoutPage.h"

#include "classroom/assess/Assess.h"
#include "core/Files.h"
#include "core/InputError.h"
#include "core/Settings.h"
#include "core/TextFile.h"
#include "games/Catalog.h"
#include "platform/System.h"
#include "programs/find/Unpacker.h"
#include "programs/find/Work.h"
#include "programs/find/Zip.h"
#include "ui/common/Announcer.h"
#include "ui/common/Art.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Notice.h"
#include "ui/common/Theme.h"

#include <QDir>
#include <QInputDialog>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QShortcut>

namespace warren {

HandoutPage::HandoutPage(const Handout& handout, QWidget* parent)
    : QWidget(parent), handout_(handout), view_(HandoutView::of(handout)) {
    ui_.setupUi(this);
    setObjectName(handout.facts().name);
    ui_.handoutHome->setIcon(art::symbol("home"));
    ui_.handoutRun->setIcon(art::symbol("run"));
    ui_.handoutTitle->setFont(theme::font(1.25, true));
    ui_.handoutTitle->setText(handout.facts().title);
    ui_.handoutKind->setKind(KindSwitch::Kind::Assignment);
    ui_.handoutBoard->setBoard(&view_->scene());
    ui_.handoutBoard->setStage({8, 8, 8, 8});
    ui_.console->setTakesTyping(view_->calls().isEmpty());
    ui_.halves->setSizes({4500, 5500});
    ui_.codeHalf->setSizes({6300, 3700});
    ui_.fileTabs->setBrief(resourceText("docs/" + handout.facts().manualPage));
    ui_.checklist->setRequirements(handout.facts().requirements);
    ui_.checklist->setUnchecked(tr("These are checked each time you save"));
    connectControls();
    connectFiles();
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
    connect(ui_.handoutRun, &RoundButton::clicked, this, [this] {
        attempt([this] { save(); });
        (view_->calls().isEmpty() ? static_cast<QWidget*>(ui_.console) : ui_.handoutBoard)
            ->setFocus();
    });
    new QShortcut(Qt::Key_F5, this, ui_.handoutRun, &RoundButton::click);
    connect(ui_.handoutHome, &RoundButton::clicked, this, &HandoutPage::homeWanted);
    connect(ui_.handoutKind, &KindSwitch::otherChosen, this, &HandoutPage::playerWanted);
    connect(ui_.handoutSpeed, &QSlider::valueChanged, this, &HandoutPage::applySpeed);
    connect(ui_.console, &Console::typed, this, &HandoutPage::send);
    connect(ui_.checklist, &ChecklistPanel::exampleWanted, this, &HandoutPage::playExample);
    connect(&run_, &LiveRun::happened, this, &HandoutPage::enqueue);
    connect(&run_, &LiveRun::failed, this,
            [this](const QString& message) { Notice::of(this).tell(message); });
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
    ui_.caption->setText(view_->clear(terms_.level));
    view_->scene().setProgress(1);
}

void HandoutPage::run() {
    clearBoard();
    if (builds_ && isVisible())
        run_.start(handout_, files_, terms_);
}

void HandoutPage::send(const QString& line) {
    if (!run_.isRunning()) {
        run();
        return;
    }
    playPictures(waiting_.size() + 1);
    run_.send(line);
}

void HandoutPage::enqueue(const RunEvent& event) {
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
        ui_.caption->setText(view_->show(event.picture));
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
    (ui_.beginning->isHidden() ? ui_.fileTabs->currentWidget() : ui_.useSkeleton)->setFocus();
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

void HandoutPage::attempt(const std::function<void()>& action) {
    Notice::of(this).runUserAction(action);
}

void HandoutPage::connectFiles() {
    const auto attempting = [this](const std::function<void()>& action) {
        return [this, action] { attempt(action); };
    };
    const auto useSkeleton = attempting([this] { startFolder(handout_.skeleton(terms_.level)); });
    const auto openOwn = attempting([this] {
        const QString path = dialogs::fileToOpen(this, tr("Any one of your files (*.java *.zip)"));
        if (!path.isEmpty())
            openFolder(path);
    });
    connect(ui_.useSkeleton, &RoundButton::clicked, this, useSkeleton);
    connect(ui_.openOwn, &RoundButton::clicked, this, openOwn);
    connect(ui_.handoutHandIn, &RoundButton::clicked, this, attempting([this] { handIn(); }));
    ui_.handoutFiles->setMenu(&filesMenu_);
    filesMenu_.addAction(tr("&Open My Own Files…"), this, openOwn);
    filesMenu_.addAction(tr("&Add a Class…"), this, attempting([this] { addClass(); }));
    filesMenu_.addAction(tr("&Start Again in a New Folder"), this, useSkeleton);
    if (handout_.facts().takesLevel) {
        filesMenu_.addSeparator();
        filesMenu_.addAction(tr("Use My Course's &Room…"), this, attempting([this] {
                                 const QString path =
                                     dialogs::fileToOpen(this, tr("Rooms (*.puzzle)"));
                                 if (!path.isEmpty()) {
                                     setLevel(catalog::boardInFile(path));
                                     settings::handoutLevel(handout_.facts().name).set(path);
                                 }
                             }));
        filesMenu_.addAction(tr("Use the &Classic Room"), this, attempting([this] {
                                 setLevel({});
                                 settings::handoutLevel(handout_.facts().name).forget();
                             }));
    }
    connect(ui_.fileTabs, &FileTabs::reloaded, this, [this] { check(); });
    connect(ui_.checklist, &ChecklistPanel::placeWanted, ui_.fileTabs, &FileTabs::goTo);
    connect(ui_.handoutProblems, &ProblemList::chosen, this, [this](qsizetype index) {
        ui_.fileTabs->goTo(problems_[index].file, problems_[index].line);
    });
    connect(&checker_, &Task::failed, this, [this](const QString& message) {
        ui_.checklist->setUnchecked(tr("It could not be checked"));
        showProblems(message, {});
        Q_EMIT checkFailed();
    });
}

void HandoutPage::showState() {
    const bool isOwn = !source_.isEmpty();
    ui_.beginning->setVisible(!isOwn && !isReview_);
    ui_.handoutFiles->setVisible(isOwn);
    ui_.handoutHandIn->setVisible(isOwn);
    ui_.handoutHome->setVisible(!isReview_);
    ui_.handoutKind->setVisible(!isReview_);
    for (QWidget* control : ui_.playHalf->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (control != ui_.handoutBoard && control != ui_.caption)
            control->setVisible(isOwn || isReview_);
}

void HandoutPage::setLevel(const std::optional<Board>& level) {
    if (level)
        handout_.checkLevel(*level);
    terms_.level = level;
    clearBoard();
    if (!source_.isEmpty() || isReview_)
        check();
}

void HandoutPage::resume() {
    if (!source_.isEmpty())
        return;
    const QString& name = handout_.facts().name;
    if (const QString level = settings::handoutLevel(name).get();
        !terms_.level && QFileInfo::exists(level))
        setLevel(catalog::boardInFile(level));
    if (const QString path = settings::program(name).get(); QFileInfo::exists(path))
        openFolder(path);
}

void HandoutPage::startFolder(const QList<SourceFile>& files) {
    const QString folder = unusedPath(platform::userFolder(QStandardPaths::DocumentsLocation) +
                                      "/Warren/" + handout_.facts().name);
    for (const SourceFile& file : files)
        writeFileAndFolder(folder + '/' + file.place, file.bytes());
    openFolder(folder);
    Notice::of(this).tell(tr("Your files are in %1.").arg(QDir::toNativeSeparators(folder)));
}

void HandoutPage::openFolder(const QString& path) {
    const QList<SourceFile> files = handout_.pick(sourcesAt(path, Cancel()));
    if (files.isEmpty())
        throw InputError(handout_.whatIsMissing()).in(path);
    if (Unpacker::isArchive(path)) {
        Notice::of(this).runWithGoAhead(path, [this, files] { startFolder(files); });
        return;
    }
    if (!ui_.fileTabs->closeFiles())
        return;
    const QFileInfo opened(path);
    source_ = opened.absoluteFilePath();
    folder_ = opened.isDir() ? source_ : opened.absolutePath();
    settings::program(handout_.facts().name).set(source_);
    showState();
    ui_.fileTabs->addFiles(files, folder_);
    ui_.fileTabs->goTo(files[0].path, 1);
    check();
}

void HandoutPage::review(const QString& who, const QList<SourceFile>& files, bool confined) {
    isReview_ = true;
    files_ = files;
    terms_.confined = confined;
    ui_.handoutTitle->setText(who);
    ui_.fileTabs->closeFiles();
    ui_.fileTabs->addFiles(files, {});
    ui_.fileTabs->setCurrentIndex(1);
    showState();
    check();
}

void HandoutPage::addClass() {
    const QString name =
        QInputDialog::getText(this, tr("Add a Class"), tr("Its name:")).trimmed().remove(".java");
    if (name.isEmpty())
        return;
    if (!name.contains(QRegularExpression(R"(^\p{L}[\p{L}\d_]{0,99}$)")))
        throw InputError(tr("A class's name is a letter, and then letters and digits."));
    const SourceFile beside = files_.value(0);
    const QString path = QDir::cleanPath("./" + beside.folder() + '/' + name + ".java");
    const QString package = Outline(beside.text, Language::Java).package;
    if (!QDir(folder_).exists(path))
        writeFile(folder_ + '/' + path,
                  ((package.isEmpty() ? QString() : "package " + package + ";\n\n") +
                   "public class " + name + " {\n}\n")
                      .toUtf8());
    ui_.fileTabs->addFiles({{path, {}, {}}}, folder_);
    ui_.fileTabs->goTo(path, 1);
}

void HandoutPage::save() {
    if (source_.isEmpty() && !isReview_)
        return;
    ui_.fileTabs->saveAll();
    check();
}

void HandoutPage::check(const std::function<void(const Checklist&)>& then) {
    builds_ = false;
    clearBoard();
    showProblems({}, {});
    ui_.checklist->setChecking();
    checker_.start([this, then, source = source_, given = files_, terms = terms_](
                       const Cancel& cancel, const Task::Post& post) -> Task::Callback {
        const QList<SourceFile> files = source.isEmpty() ? given : handout_.pickAt(source, cancel);
        post([this, files] {
            files_ = files;
            Notice::of(this).attempt([&] { ui_.fileTabs->addFiles(files, folder_); });
        });
        const Result result = assess({HandoutTask{&handout_, terms.level}}, Submission{files},
                                     {.confined = terms.confined}, cancel);
        if (result.status == Result::Status::CompileError)
            return [this, result, isForHandIn = static_cast<bool>(then)] {
                ui_.checklist->setUnchecked(tr("Nothing can be checked until it compiles"));
                showBuildErrors(result.reason, result.notes, isForHandIn);
                Q_EMIT checkFailed();
            };
        if (!result.hasRun())
            throw InputError(result.reason);
        return [this, then, checklist = result.checklist()] {
            builds_ = !checklist.buildError;
            ui_.checklist->setChecklist(checklist);
            Q_EMIT checked(checklist);
            if (const auto& error = checklist.buildError)
                showBuildErrors(error->message(), error->diagnostics, static_cast<bool>(then));
            else if (then)
                then(checklist);
            run();
        };
    });
}

void HandoutPage::showBuildErrors(const QString& heading, const QList<SourceNote>& errors,
                                  bool isForHandIn) {
    showProblems(heading, errors);
    if (isForHandIn)
        Notice::of(this).tell(tr("It does not compile, so there is nothing to hand in yet."));
}

void HandoutPage::showProblems(const QString& heading, const QList<SourceNote>& problems) {
    problems_ = problems;
    ui_.handoutProblems->setProblems(heading, problems, {});
    ui_.fileTabs->underline(problems);
}

void HandoutPage::handIn() {
    if (source_.isEmpty())
        throw InputError(tr("There is nothing to hand in yet. Start from the skeleton."));
    ui_.fileTabs->saveAll();
    const QString path = dialogs::fileToSave(this, tr("Hand In"), handout_.facts().name + ".zip");
    if (path.isEmpty())
        return;
    checkMayReplaceZip(path, ZipKind::HandIn, {source_});
    check([this, path](const Checklist& checklist) {
        const QStringList runs = run_.transcriptsOf(files_);
        QList<ZipEntry> entries;
        for (const SourceFile& file : files_)
            entries.append({file.place, file.bytes()});
        QString transcripts =
            runs.isEmpty() ? tr("This code has not been played.") + '\n' : QString();
        for (qsizetype index = 0; index < runs.size(); ++index)
            transcripts += tr("=== Run %1").arg(index + 1) + '\n' + runs[index] + '\n';
        entries << ZipEntry{"test-runs.txt", transcripts.toUtf8()}
                << ZipEntry{"checklist.txt", checklist.text().toUtf8()};
        attempt([&] {
            writeFile(path, zipped(entries));
            Notice::of(this).tell(
                (runs.isEmpty()
                     ? tr("Saved %1, but with no test runs: play this version of your code, and "
                          "hand in again.")
                     : tr("Saved %1, with your code, test runs and checklist. Upload that file."))
                    .arg(QDir::toNativeSeparators(path)));
        });
    });
}

} // namespace warren
