#include "ui/panels/code/CodePanel.h"

#include "core/Settings.h"
#include "programs/find/Finder.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Manual.h"
#include "ui/common/Notice.h"

#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>

namespace warren {

CodePanel::CodePanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.find->hide();
    ui_.problems->hide();
    ui_.problems->setFont(CodeEditor::codeFont());
    ui_.fox->setLanguage(Language::Cpp);
    for (QTimer* timer : {&draftTimer_, &reloadTimer_}) {
        timer->setSingleShot(true);
        timer->setInterval(200);
    }
    const auto onClick = [this](QPushButton* button, const std::function<void()>& action) {
        connect(button, &QPushButton::clicked, this,
                [this, action] { Notice::of(this).attempt(action); });
    };
    onClick(ui_.newJava, [this] { createPlayer(Language::Java); });
    onClick(ui_.newPython, [this] { createPlayer(Language::Python); });
    onClick(ui_.newCpp, [this] { createPlayer(Language::Cpp); });
    onClick(ui_.build, [this] { saveAndRun(); });
    onClick(ui_.saveAs, [this] { saveAs(); });
    onClick(ui_.openFile, [this] {
        if (const QString path =
                dialogs::fileToOpen(this, tr("Players (*.java *.py *.cpp *.cc *.h)"));
            !path.isEmpty())
            Q_EMIT openWanted(path);
    });
    connect(ui_.editor, &QPlainTextEdit::textChanged, this, [this] {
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
    connect(ui_.sheets, &QTabWidget::currentChanged, this, &CodePanel::showReferences);
    connect(ui_.find, &QLineEdit::textEdited, this, [this] { findNext(true); });
    connect(ui_.find, &QLineEdit::returnPressed, this, [this] { findNext(false); });
    showState();
}

void CodePanel::setGame(const GameType& game) {
    if (&game == game_)
        return;
    const bool isSameFamily = game_ != nullptr && game_->info().family == game.info().family;
    game_ = &game;
    ui_.sheets->setTabVisible(ui_.sheets->indexOf(ui_.fox),
                              !game.info().kit.opponentSource.isEmpty());
    showReferences();
    if (isSameFamily || !keepDraft())
        return;
    const QString path = settings::program(game.info().family).get();
    adopt(nullptr);
    ui_.editor->clear();
    // A draft outlives its file, and saving it makes the file again.
    Notice::of(this).attempt([&] {
        if (QFileInfo(path).isFile() || (!path.isEmpty() && Draft(path).load()))
            openFile(path);
    });
}

void CodePanel::showReferences() {
    if (game_ == nullptr || ui_.sheets->currentWidget() == ui_.editor)
        return;
    const Kit& kit = game_->info().kit;
    ui_.fox->setPlainText(kit.opponentSource.isEmpty() ? QString()
                                                       : resourceText(kit.opponentSource));
    // The API is that of the code in the editor, whichever rules it is playing under.
    const QString name = QFileInfo(path()).fileName();
    const auto source = findPlayer({{name, name, ui_.editor->text()}}, {game_, name, true}).source;
    const QString heading = "\n## " + (source ? source->game->info().kit : kit).apiHeading + '\n';
    const QString manual = resourceText("docs/api.md");
    setManualText(*ui_.api, manual.contains(heading)
                                ? manual.mid(manual.indexOf(heading) + 1).section("\n## ", 0, 0)
                                : resourceText("docs/protocol.md"));
}

void CodePanel::adopt(std::unique_ptr<CodeFile> file) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    file_ = std::move(file);
    if (file_) {
        watcher_.addPaths({path(), QFileInfo(path()).path()});
        settings::program(game_->info().family).set(path());
    }
    ui_.editor->setLanguage(languageOfFile(path()));
    showProblem({}, {}, 0);
    showState();
}

void CodePanel::tellWords() {
    // Later, or whatever the same action goes on to do would wipe the banner.
    for (const QString& words : file_->takeWords())
        QTimer::singleShot(0, this, [this, words] { Notice::of(this).add(words); });
}

void CodePanel::openFile(const QString& path) {
    ui_.sheets->setCurrentWidget(ui_.editor);
    if (path == this->path()) {
        noticeOutsideChange();
        return;
    }
    auto file = std::make_unique<CodeFile>(path);
    if (!keepDraft())
        return;
    const auto unsaved = file->restore();
    adopt(std::move(file));
    ui_.editor->setPlainText(file_->saved());
    // On top of the file's text, so that Undo goes back to that.
    if (unsaved)
        ui_.editor->replaceText(*unsaved);
    tellWords();
}

void CodePanel::createPlayer(Language language) {
    const QString stem = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) +
                         "/Warren/" + game_->info().name + '-';
    int number = 1;
    while (QFileInfo::exists(stem + QString::number(number)))
        ++number;
    const SourceFile starter = starterFor(*game_, language);
    const QString path = stem + QString::number(number) + '/' + starter.name;
    writeFileAndFolder(path, starter.text.toUtf8());
    openFile(path);
    ui_.editor->setFocus();
    Q_EMIT runWanted();
}

void CodePanel::save() {
    if (!file_)
        return;
    const auto tell = qScopeGuard([this] { tellWords(); });
    file_->save(ui_.editor->text());
    showState();
}

void CodePanel::saveAs() {
    const QString chosen =
        dialogs::fileToSave(this, tr("Save Player"), QFileInfo(path()).fileName());
    if (chosen.isEmpty())
        return;
    if (chosen != path()) {
        auto file = std::make_unique<CodeFile>(chosen);
        file->saveFrom(*file_, ui_.editor->text());
        adopt(std::move(file));
    }
    saveAndRun();
}

void CodePanel::saveAndRun() {
    save();
    showProblem({}, {}, 0);
    Q_EMIT runWanted();
}

bool CodePanel::keepDraft() {
    draftTimer_.stop();
    return !file_ || Notice::of(this).attempt([this] { file_->keepDraft(ui_.editor->text()); });
}

void CodePanel::noticeOutsideChange() {
    if (!QFileInfo(path()).isFile())
        return;
    // A file that was replaced, rather than rewritten, is no longer watched.
    watcher_.addPath(path());
    const auto reload = [this, changed = path()] {
        if (changed != path())
            return;
        file_->reload(ui_.editor->text());
        ui_.editor->replaceText(file_->saved());
        tellWords();
        showState();
    };
    Notice::of(this).attempt([&] {
        if (!file_->noticeChange())
            return;
        if (isModified())
            Notice::of(this).offer(
                tr("%1 was changed outside this window, and you have unsaved changes here. "
                   "Whichever you go on with, the other is kept as a copy.")
                    .arg(QFileInfo(path()).fileName()),
                tr("Load that version"), reload);
        else
            reload();
    });
}

void CodePanel::showState() {
    ui_.stack->setCurrentWidget(!file_ ? ui_.welcome : ui_.workspace);

    const QString name = QFileInfo(path()).dir().dirName() + '/' + QFileInfo(path()).fileName();
    ui_.fileName->setText(isModified() ? tr("%1 (unsaved)").arg(name) : name);
    ui_.fileName->setToolTip(Qt::convertFromPlainText(path()));
}

void CodePanel::showProblem(const QString& message, const QString& file, int line) {
    ui_.problems->setPlainText(message);
    ui_.problems->setVisible(!message.isEmpty());
    const bool isHere = line > 0 && file == QFileInfo(path()).fileName();
    ui_.editor->markLine(isHere ? line : 0);
    if (isHere) {
        ui_.sheets->setCurrentWidget(ui_.editor);
        ui_.editor->goToLine(line);
    }
}

void CodePanel::startFind() {
    if (!file_)
        return;
    ui_.find->show();
    ui_.find->setFocus();
    ui_.find->selectAll();
}

void CodePanel::findNext(bool fromSelectionStart) {
    CodeEditor* editor = ui_.sheets->currentWidget() == ui_.fox ? ui_.fox : ui_.editor;
    ui_.sheets->setCurrentWidget(editor);
    if (fromSelectionStart) {
        QTextCursor cursor = editor->textCursor();
        cursor.setPosition(cursor.selectionStart());
        editor->setTextCursor(cursor);
    }
    QFont font = ui_.find->font();
    font.setStrikeOut(!ui_.find->text().isEmpty() && !editor->findNext(ui_.find->text()));
    ui_.find->setFont(font);
}

void CodePanel::focusInEvent(QFocusEvent* /*event*/) {
    (!file_ ? ui_.newJava : ui_.sheets->currentWidget())->setFocus();
}

void CodePanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || ui_.find->isHidden()) {
        event->ignore();
        return;
    }
    ui_.sheets->currentWidget()->setFocus();
    ui_.find->hide();
}

} // namespace warren
