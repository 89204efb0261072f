#include "ui/panels/code/CodePanel.h"

#include "core/Settings.h"
#include "programs/languages/Source.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Manual.h"
#include "ui/common/Notice.h"
#include "ui/common/Store.h"

#include <QDir>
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
    if (!QFileInfo(path).isFile() || !Notice::of(this).attempt([&] { openFile(path); })) {
        // A draft outlives its file, and saving it makes the file again.
        const auto draft = path.isEmpty() ? std::nullopt : store::loadDraft(path);
        adopt(draft ? path : QString(), {});
        ui_.editor->setPlainText(draft.value_or(QString()));
    }
}

void CodePanel::showReferences() {
    if (game_ == nullptr || ui_.sheets->currentWidget() == ui_.editor)
        return;
    const GameInfo& info = game_->info();
    ui_.fox->setPlainText(resourceText(info.name == "rabbit" ? "fox/Fox.h" : "fox/MatuszekFox.h"));
    const bool usesAnimal = Outline(ui_.editor->text(), Language::Java).words.contains("Animal");
    const QString heading =
        "## " + (usesAnimal ? QString("Matuszek") : info.title.section(" (", 0, 0));
    const QString manual = resourceText("docs/api.md");
    setManualText(*ui_.api, manual.mid(manual.indexOf(heading)).section("\n## ", 0, 0));
}

void CodePanel::adopt(const QString& path, const QString& saved) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    path_ = path;
    saved_ = saved;
    if (!path.isEmpty()) {
        watcher_.addPaths({path, QFileInfo(path).path()});
        settings::program(game_->info().family).set(path);
    }
    ui_.editor->setLanguage(languageOfFile(path));
    showProblem({}, {}, 0);
    showState();
}

void CodePanel::openFile(const QString& path) {
    const QString text = decodeText(readFile(path, sourceFileLimit));
    if (!keepDraft())
        return;
    const auto draft = store::loadDraft(path);
    adopt(path, text);
    ui_.editor->setPlainText(text);
    // On top of the file's text, so that Undo goes back to that.
    if (draft)
        ui_.editor->replaceText(*draft);
    ui_.sheets->setCurrentWidget(ui_.editor);
}

void CodePanel::createPlayer(Language language) {
    const QString stem = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) +
                         "/Warren/" + game_->info().name + '-';
    int number = 1;
    while (QFileInfo::exists(stem + QString::number(number)))
        ++number;
    const QString path = stem + QString::number(number) + '/' + starterFor(*game_, language).name;
    writeFileAndFolder(path, starterFor(*game_, language).text.toUtf8());
    openFile(path);
    ui_.editor->setFocus();
    Q_EMIT runWanted();
}

void CodePanel::save() {
    if (path_.isEmpty() || (!isModified() && QFileInfo::exists(path_)))
        return;
    writeFileAndFolder(path_, ui_.editor->text().toUtf8());
    saved_ = ui_.editor->text();
    store::dropDraft(path_);
    showState();
}

void CodePanel::saveAs() {
    const QString path = dialogs::fileToSave(this, tr("Save Player"), QFileInfo(path_).fileName());
    if (path.isEmpty())
        return;
    writeFile(path, ui_.editor->text().toUtf8());
    store::dropDraft(path_);
    store::dropDraft(path);
    adopt(path, ui_.editor->text());
    Q_EMIT runWanted();
}

void CodePanel::saveAndRun() {
    save();
    showProblem({}, {}, 0);
    Q_EMIT runWanted();
}

bool CodePanel::keepDraft() {
    draftTimer_.stop();
    if (isModified())
        return Notice::of(this).attempt([this] { store::saveDraft(path_, ui_.editor->text()); });
    if (!path_.isEmpty())
        store::dropDraft(path_);
    return true;
}

void CodePanel::noticeOutsideChange() {
    if (!QFileInfo(path_).isFile())
        return;
    // A file that was replaced, rather than rewritten, is no longer watched.
    watcher_.addPath(path_);
    Notice::of(this).attempt([this] {
        const QString text = decodeText(readFile(path_, sourceFileLimit));
        if (text == saved_)
            return;
        const bool wasModified = isModified();
        saved_ = text;
        const auto reload = [this, text, path = path_] {
            if (path == path_)
                ui_.editor->replaceText(text);
        };
        if (wasModified)
            Notice::of(this).offer(tr("%1 was changed outside Warren, and you have unsaved changes "
                                      "here. Saving will replace it.")
                                       .arg(QFileInfo(path_).fileName()),
                                   tr("Load that version"), reload);
        else
            reload();
        showState();
    });
}

void CodePanel::showState() {
    ui_.stack->setCurrentWidget(path_.isEmpty() ? ui_.welcome : ui_.workspace);

    const QString name = QFileInfo(path_).dir().dirName() + '/' + QFileInfo(path_).fileName();
    ui_.fileName->setText(isModified() ? tr("%1 (unsaved)").arg(name) : name);
    ui_.fileName->setToolTip(Qt::convertFromPlainText(path_));
}

void CodePanel::showProblem(const QString& message, const QString& file, int line) {
    ui_.problems->setPlainText(message);
    ui_.problems->setVisible(!message.isEmpty());
    const bool isHere = line > 0 && file == QFileInfo(path_).fileName();
    ui_.editor->markLine(isHere ? line : 0);
    if (isHere) {
        ui_.sheets->setCurrentWidget(ui_.editor);
        ui_.editor->goToLine(line);
    }
}

void CodePanel::startFind() {
    if (path_.isEmpty())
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
    (path_.isEmpty() ? ui_.newJava : ui_.sheets->currentWidget())->setFocus();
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
