#include "ui/panels/code/CodePanel.h"

#include "core/InputError.h"
#include "core/Settings.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Notice.h"
#include "ui/common/PlayerChoice.h"
#include "ui/panels/code/PlayerFolder.h"

#include <QDir>
#include <QScopeGuard>

namespace warren {

CodePanel::CodePanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    for (QTimer* timer : {&draftTimer_, &reloadTimer_}) {
        timer->setSingleShot(true);
        timer->setInterval(200);
    }
    connectButtons();
    connect(&editor(), &QPlainTextEdit::textChanged, this, [this] {
        showState();
        if (!draftTimer_.isActive())
            draftTimer_.start();
    });
    connect(&draftTimer_, &QTimer::timeout, this, &CodePanel::keepDraft);
    // Editors save in several steps, so let the file settle before reading it.
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &reloadTimer_,
            qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &reloadTimer_,
            qOverload<>(&QTimer::start));
    connect(&reloadTimer_, &QTimer::timeout, this, &CodePanel::noticeOutsideChange);
    connect(ui_.sheets, &QTabWidget::currentChanged, this, &CodePanel::showState);
    setTerms(nullptr);
}

void CodePanel::connectButtons() {
    const auto onClick = [this](QAbstractButton* button, const std::function<void()>& action) {
        connect(button, &QAbstractButton::clicked, this,
                [this, action] { Notice::of(this).attempt(action); });
    };
    onClick(ui_.newJava, [this] { createPlayer(Language::Java); });
    onClick(ui_.newPython, [this] { createPlayer(Language::Python); });
    onClick(ui_.newCpp, [this] { createPlayer(Language::Cpp); });
    onClick(ui_.build, [this] { saveAndRun(); });
    onClick(ui_.openFile, [this] {
        const QString path = dialogs::fileToOpen(this, tr("Players (*.java *.py *.cpp *.cc *.h)"));
        if (!path.isEmpty())
            Q_EMIT openWanted(path);
    });
    ui_.tools->setMenu(&tools_);
    connect(&tools_, &QMenu::aboutToShow, this, &CodePanel::listTools);
    connect(ui_.kindSwitch, &KindSwitch::otherChosen, this, &CodePanel::assignmentChosen);
    connect(ui_.problems, &ProblemList::chosen, this, [this](qsizetype problem) {
        ui_.sheets->setCurrentWidget(&editor());
        editor().goToUnderline(underlined_.indexOf(problem));
        editor().setFocus();
    });
}

void CodePanel::listTools() {
    tools_.clear();
    tools_.addActions(ui_.sheets->frontEditor().commands());
    if (!file_)
        return;
    tools_.addSeparator();
    tools_.addAction(tr("Save &As…"), this,
                     [this] { Notice::of(this).attempt([this] { saveAs(); }); });
    tools_.addActions(actions());
}

void CodePanel::setCompanion(QWidget* companion) {
    ui_.workspace->insertWidget(0, companion);
    ui_.workspace->setCollapsible(1, false);
    ui_.workspace->setStretchFactor(0, 1);
    ui_.workspace->setStretchFactor(1, 3);
    companion->setMinimumWidth(11 * fontMetrics().height());
    ui_.workspace->setSizes({200, 420});
    QWidget* last = ui_.problems;
    for (QWidget* part : companion->findChildren<QWidget*>())
        if ((part->focusPolicy() & Qt::TabFocus) != 0 && part->focusProxy() == nullptr)
            setTabOrder(std::exchange(last, part), part);
}

void CodePanel::setTerms(const CodeTerms* terms) {
    terms_ = terms;
    for (const auto& [button, language] : {std::pair{ui_.newJava, Language::Java},
                                           {ui_.newPython, Language::Python},
                                           {ui_.newCpp, Language::Cpp}})
        button->setVisible(terms == nullptr || terms->assignment.allows(language));
    showState();
}

void CodePanel::setGame(const GameType& game) {
    if (&game == game_)
        return;
    const bool isSameFamily = game_ != nullptr && game_->info().family == game.info().family;
    game_ = &game;
    ui_.sheets->setGame(game, fileName());
    if (isSameFamily || !keepDraft())
        return;
    const QString path = settings::program(game.info().family).get();
    adopt(nullptr);
    editor().clear();
    ui_.sheets->setGame(game, {});
    // A draft outlives its file, and saving it makes the file again.
    Notice::of(this).attempt([&] {
        if (QFileInfo(path).isFile() || (!path.isEmpty() && Draft(path).load()))
            openFile(path);
    });
}

void CodePanel::showProgramOf(const Record& record) {
    const bool isOwn = record.player == PlayerId::program(path());
    otherPlayer_ = isOwn ? QString() : labelOfPlayer(record.player.name());
    ui_.sheets->showProgram(record.code, isOwn);
    showState();
}

void CodePanel::adopt(std::unique_ptr<CodeFile> file) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    file_ = std::move(file);
    if (file_) {
        watcher_.addPaths({path(), QFileInfo(path()).path()});
        settings::program(game_->info().family).set(path());
    }
    editor().setLanguage(languageOfFile(path()));
    ui_.sheets->showProgram({}, false);
    showProblems({});
    showState();
    Q_EMIT pathChanged();
}

void CodePanel::noteSaved() {
    lastRun_ = file_->saved();
    Q_EMIT saved();
}

void CodePanel::notifyLater(const QString& message) {
    // The message is queued because the rest of the current action could clear the banner.
    QTimer::singleShot(0, this, [this, message] { Notice::of(this).add(message); });
}

void CodePanel::showFileMessages() {
    for (const QString& message : file_->takeMessages())
        notifyLater(message);
}

void CodePanel::openFile(const QString& path) {
    if (path == this->path()) {
        ui_.sheets->setCurrentWidget(&editor());
        noticeOutsideChange();
        return;
    }
    auto file = std::make_unique<CodeFile>(path);
    if (!keepDraft())
        return;
    const auto unsaved = file->restore();
    adopt(std::move(file));
    editor().setPlainText(file_->saved());
    // The draft is applied as an edit, so that Undo returns to the saved text.
    if (unsaved)
        editor().replaceText(*unsaved);
    noteSaved();
    ui_.sheets->setGame(*game_, fileName());
    ui_.sheets->setCurrentWidget(&editor());
    showFileMessages();
}

void CodePanel::createPlayer(Language language) {
    if (terms_ != nullptr && !terms_->assignment.allows(language))
        throw InputError(tr("Your assignment does not allow that language."));
    const QList<SourceFile> starter = terms_ != nullptr && !terms_->assignment.starter.isEmpty()
                                          ? terms_->assignment.starterIn(language)
                                          : laidOut({starterFor(*game_, language)});
    const QDir folder(newPlayerFolder(*game_));
    for (const SourceFile& file : starter)
        writeFileAndFolder(folder.filePath(file.path), file.bytes());
    openFile(folder.filePath(starter[0].path));
    editor().setFocus();
    Q_EMIT runWanted();
}

void CodePanel::save() {
    if (!file_)
        return;
    const auto tell = qScopeGuard([this] { showFileMessages(); });
    file_->save(editor().text());
    noteSaved();
    showState();
}

void CodePanel::saveAs() {
    const QString chosen = dialogs::fileToSave(this, tr("Save Player"), fileName());
    if (chosen.isEmpty())
        return;
    if (chosen != path()) {
        auto file = std::make_unique<CodeFile>(chosen);
        file->saveInPlaceOf(*file_, editor().text());
        adopt(std::move(file));
        ui_.sheets->setGame(*game_, fileName());
    }
    saveAndRun();
}

void CodePanel::restore(const QList<SourceFile>& files) {
    for (const SourceFile& helper : files.mid(1)) {
        const QString place = QFileInfo(path()).dir().filePath(helper.path);
        const TextFile now(QFile::exists(place) ? readFile(place, sourceFileLimit) : QByteArray());
        if (now.text() == helper.text)
            continue;
        const QString copy = now.bytes().isEmpty() ? QString() : keepCopyBeside(place, now.bytes());
        writeFileAndFolder(place, now.with(helper.text).bytes());
        if (!copy.isEmpty())
            notifyLater(
                tr("%1 is restored too. What it held is kept as %2.").arg(helper.path, copy));
    }
    editor().replaceText(files[0].text);
    ui_.sheets->setCurrentWidget(&editor());
    saveAndRun();
}

void CodePanel::saveAndRun() {
    save();
    showProblems({});
    Q_EMIT runWanted();
}

bool CodePanel::keepDraft() {
    draftTimer_.stop();
    return !file_ || Notice::of(this).attempt([this] { file_->keepDraft(editor().text()); });
}

void CodePanel::noticeOutsideChange() {
    if (!QFileInfo(path()).isFile())
        return;
    // A file that was replaced, rather than rewritten, is no longer watched.
    watcher_.addPath(path());
    const auto reload = [this, changed = path()] {
        if (changed != path())
            return;
        file_->reload(editor().text());
        editor().replaceText(file_->saved());
        noteSaved();
        showFileMessages();
        showState();
    };
    Notice::of(this).attempt([&] {
        if (!file_->noticeChange())
            return;
        if (isModified())
            Notice::of(this).offer(
                tr("%1 was changed outside this window, and you have unsaved changes here. "
                   "Whichever you go on with, the other is kept as a copy.")
                    .arg(fileName()),
                tr("Load that version"), reload);
        else
            reload();
    });
}

void CodePanel::showState() {
    const bool hasCode = file_ || ui_.sheets->showsOtherProgram();
    const bool isReadOnly =
        ui_.sheets->showsOtherProgram() && ui_.sheets->currentWidget() != &editor();
    ui_.stack->setCurrentWidget(hasCode ? ui_.workspace : ui_.welcome);
    ui_.fileName->setVisible(hasCode);
    ui_.tools->setVisible(hasCode);
    ui_.build->setVisible(file_ && !isReadOnly);

    const QString name = !file_ ? QString() : QFileInfo(path()).dir().dirName() + '/' + fileName();
    ui_.fileName->setText(isReadOnly     ? tr("%1, to read only").arg(otherPlayer_)
                          : isModified() ? tr("%1 (unsaved)").arg(name)
                                         : name);
    ui_.fileName->setToolTip(isReadOnly ? QString() : Qt::convertFromPlainText(path()));
}

void CodePanel::showProblems(const QString& heading, const QList<SourceNote>& problems) {
    ui_.problems->setProblems(heading, problems, fileName());
    // The student may have edited the text during the build, which moves the lines.
    const QList<DiffLine> edits = diffLines(lastRun_, editor().text());
    const bool isEdited = lastRun_ != editor().text();
    QList<SourceNote> underlines;
    underlined_.clear();
    for (qsizetype index = 0; index < problems.size(); ++index) {
        SourceNote problem = problems[index];
        if (isEdited)
            problem.line = lineAfter(edits, problem.line);
        if (problem.file == fileName() && problem.line > 0) {
            underlines.append(problem);
            underlined_.append(index);
        }
    }
    editor().setUnderlines(underlines);
    // Scroll after the layout has made room for the problem list.
    if (!underlines.isEmpty() && !isEdited)
        QTimer::singleShot(0, this,
                           [this, line = underlines.first().line] { editor().revealLine(line); });
}

void CodePanel::startFind() {
    if (ui_.stack->currentWidget() == ui_.workspace)
        ui_.sheets->frontEditor().startFind();
}

void CodePanel::focusInEvent(QFocusEvent* /*event*/) {
    if (ui_.stack->currentWidget() == ui_.workspace) {
        ui_.sheets->currentWidget()->setFocus();
        return;
    }
    for (QPushButton* button : {ui_.newCpp, ui_.newPython, ui_.newJava})
        if (!button->isHidden())
            button->setFocus();
}

} // namespace warren
