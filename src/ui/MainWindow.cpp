#include "ui/MainWindow.h"

#include "core/Files.h"
#include "core/InputError.h"
#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/class/ClassWindow.h"
#include "ui/common/Art.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/MenuKeys.h"
#include "ui/common/Screen.h"
#include "ui/common/Store.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/dialogs/HelpWindow.h"
#include "ui/dialogs/OptionsDialog.h"
#include "ui/handout/HandoutPage.h"
#include "ui/page/ResultsDialog.h"

#include <QActionGroup>
#include <QBuffer>
#include <QCloseEvent>
#include <QDir>
#include <QMessageBox>

namespace warren {
namespace {

/// A name for a file about this board, without its suffix.
QString stemFor(const Board& board) {
    return board.level.isEmpty() ? QString(board.id).replace(':', '-')
                                 : QFileInfo(board.id).completeBaseName();
}

} // namespace

MainWindow::MainWindow() {
    Style::install();
    QString damage;
    try {
        store::checkSettings();
    } catch (const InputError& error) {
        damage = error.message();
    }
    ui_.setupUi(this);
    setWindowIcon(art::picture("warren"));
    const GamePage::Menus menus = ui_.gamePage->attach(
        session_,
        {ui_.actionStartPage, ui_.actionFullScreen, {ui_.actionSaveGame, ui_.actionExport}});
    ui_.menuGame->insertActions(ui_.actionClass, menus.game);
    ui_.menuPlay->addActions(menus.play);
    ui_.menuPlayer->addActions(menus.player);
    ui_.menuView->insertActions(ui_.actionFullScreen, menus.view);
    ui_.menuHelp->insertActions(ui_.actionHelp, menus.help);
    QApplication::instance()->installEventFilter(new MenuKeys(this));
    ui_.levelEditor->setViewMaker([](const GameType& game) { return partsOf(game).makeView(); });
    connect(&opener_, &Task::failed, ui_.notice, &Notice::tell);
    setUpFileMenu();
    setUpGameMenu();
    setUpViewAndHelpMenus();
    // Full screen hides the menu bar, and its shortcuts must go on working.
    for (const QAction* title : menuBar()->actions())
        addActions(title->menu()->actions());
    if (!damage.isEmpty())
        report(damage);
    connect(&session_, &Session::trouble, this, &MainWindow::report);
    connect(ui_.gamePage, &GamePage::wanted, this, [this] { showPage(ui_.gamePage); });
    for (const Handout* handout : handouts())
        ui_.gamePage->offerAssignment(handout->facts().game->info().family);
    connect(ui_.gamePage, &GamePage::assignmentChosen, this, [this] {
        ui_.notice->carryOut([this] { openHandout(*handoutOf(controller()->game())); });
    });
    connect(ui_.startPage, &StartPage::chosen, this, &MainWindow::enter);
    connect(ui_.levelEditor, &LevelEditor::wanted, this, [this] { showPage(ui_.levelEditor); });
    connect(ui_.levelEditor, &LevelEditor::saved, this, &MainWindow::noteRecent);
    connect(ui_.levelEditor, &LevelEditor::left, this, [this] {
        showPage(controller() != nullptr ? static_cast<QWidget*>(ui_.gamePage) : ui_.startPage);
    });
    connect(ui_.levelEditor, &LevelEditor::playWanted, this, [this](const Board& board) {
        ui_.notice->attempt([&] { ui_.gamePage->load(board); });
    });

    connect(ui_.startPage, &StartPage::teachingChosen, ui_.actionClass, &QAction::trigger);
    ui_.notice->attempt([this] { ui_.assignmentBar->attach(*ui_.gamePage); });

    restoreGeometry(settings::geometry().get());
    fitOnScreen(*this);
    const QString family = settings::family().get();
    showPage(ui_.startPage);
    if (catalog::isGame(family))
        ui_.gamePage->showFamily(partsOf(catalog::game(family)));
}

MainWindow::~MainWindow() {
    // The pages use the session and the menus, so they go first.
    delete takeCentralWidget();
}

void MainWindow::on(QAction* trigger, const std::function<void()>& action) {
    connect(trigger, &QAction::triggered, this, [this, action] { ui_.notice->carryOut(action); });
}

void MainWindow::setUpFileMenu() {
    on(ui_.actionOpen, [this] {
        const QString path =
            dialogs::fileToOpen(this, tr("Games, levels, code and coursework (*.warren "
                                         "*.assignment *.marking *.field *.puzzle *.maze *.java "
                                         "*.py *.cpp *.zip);;All files (*)"));
        if (!path.isEmpty())
            open(path);
    });
    on(ui_.actionSave, [this] {
        if (ui_.pages->currentWidget() == ui_.levelEditor)
            ui_.levelEditor->save();
        else if (handoutInFront() != nullptr)
            handoutInFront()->save();
        else if (!ui_.gamePage->saveCode())
            saveGame();
    });
    on(ui_.actionSaveGame, [this] { saveGame(); });
    on(ui_.actionExport, [this] { exportPicture(); });
    on(ui_.actionOptions, [this] { OptionsDialog(this).exec(); });
    on(ui_.actionQuit, [this] { close(); });
    connect(ui_.menuFile, &QMenu::aboutToShow, this, [this] {
        ui_.menuRecent->clear();
        for (const QString& path : settings::recentFiles().get())
            ui_.menuRecent->addAction(
                QDir::toNativeSeparators(path).replace('&', "&&").replace('\t', ' '), this,
                [this, path] { open(path); });
        ui_.menuRecent->setEnabled(!ui_.menuRecent->isEmpty());
    });
}

void MainWindow::setUpGameMenu() {
    QAction* const first = ui_.menuGame->actions().front();
    int key = Qt::Key_1;
    for (const GameParts& parts : gameParts()) {
        auto* action =
            new QAction(art::picture(parts.art), catalog::game(parts.family).info().title, this);
        action->setObjectName(parts.family + "Action");
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(key++));
        ui_.menuGame->insertAction(first, action);
        on(action, [this, &parts] {
            ui_.gamePage->showFamily(parts);
            const bool isUnseen =
                controller()->timeline().cursor() == 0 && !controller()->player().id.isProgram();
            if (isUnseen && ui_.gamePage->mode() == GamePage::Mode::Watch)
                ui_.gamePage->enter(GamePage::Mode::Watch);
        });
    }
    on(ui_.actionStartPage, [this] { showPage(ui_.startPage); });
    on(ui_.actionClass, [this] { classWindow(); });
    on(ui_.actionEditBoard, [this] { editBoard(); });
    on(ui_.actionLevelEditor, [this] {
        ui_.levelEditor->resume(controller() != nullptr ? controller()->game()
                                                        : *catalog::games().front());
        showPage(ui_.levelEditor);
    });
    on(ui_.actionResults, [this] {
        ResultsDialog(session_.results(), this).exec();
        Q_EMIT session_.resultsChanged();
    });
}

void MainWindow::setUpViewAndHelpMenus() {
    theme::followDesktop(this);
    auto* themes = new QActionGroup(this);
    const int saved = settings::theme().get();
    for (QAction* action : {ui_.actionSystemTheme, ui_.actionLightTheme, ui_.actionDarkTheme}) {
        const int choice = static_cast<int>(themes->actions().size());
        themes->addAction(action);
        on(action, [choice] {
            theme::apply(static_cast<theme::Choice>(choice));
            settings::theme().set(choice);
        });
        if (choice == saved)
            action->trigger();
    }
    on(ui_.actionFullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(ui_.actionAbout, [this] { showHelp("credits.md"); });
    on(ui_.actionHelp, [this] {
        const QWidget* page = ui_.pages->currentWidget();
        showHelp(page == ui_.gamePage          ? controller()->game().info().manualPage
                 : handoutInFront() != nullptr ? handoutInFront()->handout().facts().manualPage
                 : page == ui_.levelEditor     ? "levels.md"
                                               : "window.md");
    });
}

void MainWindow::showPage(QWidget* page) {
    const bool isGame = page == ui_.gamePage;
    if (!isGame)
        ui_.gamePage->pause();
    ui_.pages->setCurrentWidget(page);
    page->setFocus();
    ui_.gamePage->refresh();
    ui_.assignmentBar->setPageInFront(page);
    followWindowState();
    ui_.actionSave->setEnabled(page != ui_.startPage);
    for (QAction* action : {ui_.actionSaveGame, ui_.actionExport, ui_.actionEditBoard})
        action->setEnabled(isGame);
    setWindowTitle(
        isGame
            ? tr("%1 – Warren").arg(catalog::game(controller()->game().info().family).info().title)
        : handoutInFront() != nullptr
            ? tr("%1 – Warren").arg(handoutInFront()->handout().facts().title)
        : page == ui_.levelEditor ? tr("Level Editor – Warren")
                                  : tr("Warren"));
    if (page != ui_.levelEditor)
        settings::family().set(isGame ? controller()->game().info().family : QString());
}

void MainWindow::enter(const GameParts& parts, GamePage::Mode mode) {
    ui_.gamePage->showFamily(parts);
    if (mode == GamePage::Mode::Watch)
        ui_.gamePage->startShow();
    else
        ui_.gamePage->enter(mode);
}

HandoutPage* MainWindow::handoutInFront() const {
    return qobject_cast<HandoutPage*>(ui_.pages->currentWidget());
}

HandoutPage& MainWindow::openHandout(const Handout& handout, const QString& path,
                                     const std::optional<Board>& level) {
    auto* page = ui_.pages->findChild<HandoutPage*>(handout.facts().name);
    if (page == nullptr) {
        page = new HandoutPage(handout);
        ui_.pages->addWidget(page);
        connect(page, &HandoutPage::homeWanted, ui_.actionStartPage, &QAction::trigger);
        connect(page, &HandoutPage::playerWanted, this,
                [this, &handout] { enter(partsOf(*handout.facts().game), GamePage::Mode::Code); });
    }
    showPage(page);
    if (level)
        page->setLevel(level);
    if (path.isEmpty())
        page->resume();
    else
        page->openFolder(path);
    return *page;
}

void MainWindow::editBoard() {
    GameController& game = *controller();
    const Board& board = game.board();
    game.markAssisted();
    // A level's own text keeps its comments, until the animals have left their places.
    if (!board.level.isEmpty() && game.game().levelBody(game.timeline().now()) ==
                                      game.game().levelBody(game.timeline().start()))
        ui_.levelEditor->edit(board.level, QFileInfo(board.id).isFile() ? board.id : QString());
    else
        ui_.levelEditor->edit(LevelText::heading(game.game().info().name, tr("My level")) +
                                  game.game().levelBody(game.timeline().now()),
                              {});
    showPage(ui_.levelEditor);
}

void MainWindow::open(const QString& argument) {
    ui_.notice->hide();
    ui_.notice->attempt([&] {
        opener_.startIf(
            OpenRequest::isLong(argument),
            [this, argument](const Cancel& cancel, const Task::Post&) -> Task::Callback {
                return [this, opening = std::make_shared<OpenRequest>(
                                  OpenRequest::of(argument, cancel))] {
                    ui_.notice->attempt([&] { open(std::move(*opening)); });
                };
            });
    });
}

void MainWindow::open(OpenRequest opening) {
    if (const auto* board = std::get_if<Board>(&opening.what)) {
        ui_.gamePage->load(*board);
    } else if (auto* timeline = std::get_if<Timeline>(&opening.what)) {
        ui_.gamePage->open(std::move(*timeline));
    } else if (const auto* draft = std::get_if<OpenRequest::Draft>(&opening.what)) {
        ui_.levelEditor->edit(draft->text, draft->path);
        showPage(ui_.levelEditor);
    } else if (const auto* homework = std::get_if<OpenRequest::Homework>(&opening.what)) {
        openHandout(*homework->handout, opening.path);
    } else if (const auto* assignment = std::get_if<Assignment>(&opening.what)) {
        beginAssignment(*assignment);
    } else if (std::holds_alternative<OpenRequest::Program>(opening.what)) {
        ui_.gamePage->openProgram(opening.path);
    } else {
        classWindow().open(opening.path);
    }
    noteRecent(opening.path);
}

void MainWindow::beginAssignment(const Assignment& assignment) {
    const QString work = ui_.assignmentBar->begin(assignment);
    if (work.isEmpty())
        return;
    if (const auto* task = std::get_if<HandoutTask>(&assignment.task)) {
        openHandout(*task->handout, work);
        return;
    }
    ui_.gamePage->load(std::get<PlayerTask>(assignment.task).batch(Batch::practiceSeed).boardOf(0));
    ui_.gamePage->openProgram(work);
}

void MainWindow::noteRecent(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    QStringList recent = QStringList(path) + settings::recentFiles().get();
    recent.removeDuplicates();
    recent.removeAll(QString());
    settings::recentFiles().set(recent.mid(0, mostRecent));
}

void MainWindow::saveGame() {
    const Board board = controller()->board();
    const QString path = dialogs::fileToSave(
        this, tr("Save Game"), board == savedBoard_ ? savedPath_ : stemFor(board) + ".warren");
    if (path.isEmpty())
        return;
    writer_.write(path, controller()->timeline(), [=, this](const QString& problem) {
        ui_.notice->tell(problem.isEmpty() ? tr("Saved in %1.").arg(path) : problem);
        if (!problem.isEmpty())
            return;
        savedBoard_ = board;
        savedPath_ = path;
        noteRecent(path);
    });
}

void MainWindow::exportPicture() {
    constexpr int pictureSide = 2048;
    const QString path =
        dialogs::fileToSave(this, tr("Export Picture"), stemFor(controller()->board()) + ".png");
    if (path.isEmpty())
        return;
    QBuffer png;
    controller()->view().picture(pictureSide).save(&png, "PNG");
    writeFile(path, png.data());
    ui_.notice->tell(tr("Saved in %1.").arg(path));
}

ClassWindow& MainWindow::classWindow() {
    if (classWindow_ == nullptr) {
        classWindow_ = new ClassWindow(this);
        connect(
            classWindow_, &ClassWindow::gameChosen, this,
            [this](const Board& board, const PlayerChoice& player, const OpponentChoice& opponent) {
                ui_.gamePage->review(board, player, opponent);
                raise();
                activateWindow();
            });
        connect(classWindow_, &ClassWindow::recordChosen, this, [this](const Record& record) {
            ui_.gamePage->open(catalog::replay(record));
            controller()->run();
            raise();
            activateWindow();
        });
        connect(classWindow_, &ClassWindow::helpWanted, this, [this] { showHelp("teachers.md"); });
    }
    classWindow_->show();
    classWindow_->raise();
    classWindow_->activateWindow();
    return *classWindow_;
}

void MainWindow::showHelp(const QString& page) {
    if (helpWindow_ == nullptr)
        helpWindow_ = new HelpWindow(this);
    helpWindow_->showPage(page);
}

bool MainWindow::event(QEvent* event) {
    // Kept as it changes, so that even a kill leaves it behind.
    if ((event->type() == QEvent::Resize || event->type() == QEvent::Move) && isVisible())
        settings::geometry().set(saveGeometry());
    if (event->type() == QEvent::WindowStateChange)
        followWindowState();
    return QMainWindow::event(event);
}

void MainWindow::followWindowState() {
    ui_.actionFullScreen->setChecked(isFullScreen());
    ui_.gamePage->setPresenting(isFullScreen());
    menuBar()->setHidden(isFullScreen() && ui_.pages->currentWidget() == ui_.gamePage);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isFullScreen())
        ui_.actionFullScreen->trigger();
    else
        event->ignore();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (classWindow_ != nullptr && !classWindow_->close()) {
        event->ignore();
        return;
    }
    const bool isKept =
        ui_.gamePage->remember() && ui_.levelEditor->keepDraft() &&
        std::ranges::all_of(ui_.pages->findChildren<HandoutPage*>(), &HandoutPage::keepDrafts);
    if (!isKept && QMessageBox::warning(
                       this, tr("Unsaved Text"),
                       tr("Your unsaved text cannot be kept for next time. Quit and lose it?"),
                       QMessageBox::Discard | QMessageBox::Cancel,
                       QMessageBox::Cancel) != QMessageBox::Discard) {
        event->ignore();
        return;
    }
    settings::geometry().set(saveGeometry());
    ui_.gamePage->pause();
    writer_.finish();
    session_.finish();
    for (QDialog* dialog : findChildren<QDialog*>())
        dialog->close();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!dialogs::draggedFile(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    open(dialogs::draggedFile(event->mimeData()));
}

} // namespace warren
