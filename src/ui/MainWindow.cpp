#include "ui/MainWindow.h"

#include "core/InputError.h"
#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/GameSaver.h"
#include "ui/SecondaryWindows.h"
#include "ui/common/Art.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/MenuKeys.h"
#include "ui/common/Screen.h"
#include "ui/common/Store.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"
#include "ui/dialogs/OptionsDialog.h"
#include "ui/page/ResultsDialog.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QMessageBox>

namespace warren {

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
    windows_ = new SecondaryWindows(gamePage());
    opener_ = new FileOpener(*ui_.pages, *ui_.assignmentBar, *windows_);
    saver_ = new GameSaver(gamePage());
    const GameActions::Menus menus = gamePage().attach(
        session_,
        {ui_.actionStartPage, ui_.actionFullScreen, {ui_.actionSaveGame, ui_.actionExport}});
    ui_.menuGame->insertActions(ui_.actionClass, menus.game);
    ui_.menuEdit->addActions(menus.edit);
    ui_.menuPlay->addActions(menus.play);
    ui_.menuPlayer->addActions(menus.player);
    ui_.menuView->insertActions(ui_.actionFullScreen, menus.view);
    ui_.menuHelp->insertActions(ui_.actionHelp, menus.help);
    QApplication::instance()->installEventFilter(new MenuKeys(this));
    QApplication::instance()->installEventFilter(this);
    setUpFileMenu();
    setUpGameMenu();
    setUpViewAndHelpMenus();
    // Full screen hides the menu bar, and its shortcuts must go on working.
    for (const QAction* title : menuBar()->actions())
        addActions(title->menu()->actions());
    if (!damage.isEmpty())
        report(damage);
    connect(&session_, &Session::storageFailed, this, &MainWindow::report);
    connect(&session_, &Session::resultsChanged, this,
            [this] { ui_.pages->startPage().showProgress(session_.results()); });
    connect(ui_.pages, &PageStack::pageShown, this, &MainWindow::followPage);
    connect(&ui_.pages->startPage(), &StartPage::teachingChosen, ui_.actionClass,
            &QAction::trigger);
    ui_.notice->attempt([this] { ui_.assignmentBar->attach(gamePage()); });

    restoreGeometry(settings::geometry().get());
    fitOnScreen(*this);
    const QString family = settings::family().get();
    ui_.pages->showPage(&ui_.pages->startPage());
    if (catalog::isGame(family))
        gamePage().navigator().showFamily(partsOf(catalog::game(family)));
}

MainWindow::~MainWindow() {
    // The pages use the session and the menus, so they are destroyed first.
    delete takeCentralWidget();
}

void MainWindow::on(QAction* trigger, const std::function<void()>& action) {
    connect(trigger, &QAction::triggered, this,
            [this, action] { ui_.notice->runUserAction(action); });
}

void MainWindow::setUpFileMenu() {
    on(ui_.actionOpen, [this] { opener_->askAndOpen(); });
    on(ui_.actionSave, [this] {
        if (!ui_.pages->saveText())
            saver_->saveGame();
    });
    on(ui_.actionSaveGame, [this] { saver_->saveGame(); });
    on(ui_.actionExport, [this] { saver_->exportPicture(); });
    on(ui_.actionOptions, [this] { OptionsDialog(this).exec(); });
    on(ui_.actionQuit, [this] { close(); });
    connect(ui_.menuFile, &QMenu::aboutToShow, this,
            [this] { opener_->listRecent(*ui_.menuRecent); });
    connect(&ui_.pages->levelEditor(), &LevelEditor::saved, &FileOpener::addRecent);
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
            gamePage().navigator().showFamily(parts);
            const bool isUnseen =
                controller()->timeline().cursor() == 0 && !controller()->player().id.isProgram();
            if (isUnseen && gamePage().mode() == GamePage::Mode::Watch)
                gamePage().enter(GamePage::Mode::Watch);
        });
    }
    on(ui_.actionStartPage, [this] { ui_.pages->showPage(&ui_.pages->startPage()); });
    on(ui_.actionClass, [this] { windows_->showClassWindow(); });
    on(ui_.actionEditBoard, [this] { ui_.pages->editBoard(); });
    on(ui_.actionLevelEditor, [this] { ui_.pages->resumeLevelEditor(); });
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
    on(ui_.actionAbout, [this] { windows_->showHelp("credits.md"); });
    on(ui_.actionHelp, [this] { windows_->showHelp(ui_.pages->manualPage()); });
}

void MainWindow::followPage(QWidget* page) {
    ui_.assignmentBar->setPageInFront(page);
    followWindowState();
    if (page == &ui_.pages->startPage())
        ui_.pages->startPage().showProgress(session_.results());
    ui_.menuCode->clear();
    if (const Workspace* workspace = ui_.pages->workspace())
        ui_.menuCode->addActions(workspace->commands());
    ui_.menuCode->menuAction()->setEnabled(!ui_.menuCode->isEmpty());
    ui_.actionSave->setEnabled(page != &ui_.pages->startPage());
    for (QAction* action : {ui_.actionSaveGame, ui_.actionExport, ui_.actionEditBoard})
        action->setEnabled(page == &gamePage());
    setWindowTitle(ui_.pages->title());
}

bool MainWindow::event(QEvent* event) {
    // The geometry is stored on every change, so that it survives a crash.
    if ((event->type() == QEvent::Resize || event->type() == QEvent::Move) && isVisible())
        settings::geometry().set(saveGeometry());
    if (event->type() == QEvent::WindowStateChange)
        followWindowState();
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // The Finder sends a double-clicked file as an event, and not as an argument.
    if (event->type() != QEvent::FileOpen || watched != QApplication::instance())
        return QMainWindow::eventFilter(watched, event);
    open(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void MainWindow::followWindowState() {
    ui_.actionFullScreen->setChecked(isFullScreen());
    gamePage().setPresenting(isFullScreen());
    menuBar()->setHidden(isFullScreen() && ui_.pages->currentWidget() == &gamePage());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isFullScreen())
        ui_.actionFullScreen->trigger();
    else
        event->ignore();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!windows_->closeClassWindow()) {
        event->ignore();
        return;
    }
    if (!ui_.pages->keepDrafts() &&
        QMessageBox::warning(
            this, tr("Unsaved Text"),
            tr("Your unsaved text cannot be kept for next time. Quit and lose it?"),
            QMessageBox::Discard | QMessageBox::Cancel,
            QMessageBox::Cancel) != QMessageBox::Discard) {
        event->ignore();
        return;
    }
    settings::geometry().set(saveGeometry());
    gamePage().navigator().pause();
    saver_->finish();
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
