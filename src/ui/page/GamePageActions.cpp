// What each menu action and panel signal does on the GamePage.

#include "games/Catalog.h"
#include "ui/page/GamePage.h"
#include "ui_MainWindow.h"

#include <QClipboard>

namespace warren {

void GamePage::on(QAction* trigger, const std::function<void()>& action) {
    actions_.append(trigger);
    connect(trigger, &QAction::triggered, this,
            [this, action] { Notice::of(this).carryOut(action); });
}

void GamePage::connectPlayActions() {
    constexpr int speedStep = 8;
    const Ui::MainWindow& menus = *menus_;
    QSlider& speed = ui_.transport->speedSlider();
    on(menus.actionRun,
       [this] { controller_->isRunning() ? controller_->stop() : controller_->run(); });
    on(menus.actionStep, [this] { controller_->step(); });
    on(menus.actionStepBack, [this] { controller_->seek(controller_->timeline().cursor() - 1); });
    on(menus.actionToStart, [this] { controller_->seek(0); });
    on(menus.actionToEnd, [this] { controller_->seek(controller_->timeline().length()); });
    on(menus.actionReplay, [this] { controller_->replay(); });
    on(menus.actionReset, [this] { controller_->reset(); });
    on(menus.actionFaster, [&speed] { speed.setValue(speed.value() + speedStep); });
    on(menus.actionSlower, [&speed] { speed.setValue(speed.value() - speedStep); });
    on(menus.actionUndo, [this] { controller_->undo(); });
    on(menus.actionHint, [this] { controller_->hint(); });
    on(menus.actionSolve, [this] { controller_->solve(); });
    connect(&speed, &QSlider::valueChanged, this, &GamePage::applyPace);
    connect(menus.actionMotion, &QAction::toggled, this, &GamePage::applyPace);
    connect(ui_.transport, &TransportBar::scrubbed, this,
            [this](int position) { controller_->seek(position); });
    connect(ui_.board, &BoardView::clicked, this,
            [this](QPointF point) { controller_->click(point); });
}

void GamePage::connectOtherActions() {
    constexpr double zoomStep = 1.4;
    const Ui::MainWindow& menus = *menus_;
    on(menus.actionChooseBoard, [this] { ui_.boardBar->chooseBoard(); });
    on(menus.actionChoosePlayer, [this] { ui_.boardBar->choosePlayer(); });
    on(menus.actionEnterId, [this] { ui_.boardBar->enterId(); });
    on(menus.actionCopyId,
       [this] { QGuiApplication::clipboard()->setText(controller_->board().id); });
    on(menus.actionRules,
       [this] { switchRules(menus_->actionRules->isChecked() ? "rabbit-matuszek" : "rabbit"); });
    on(menus.actionNextLevel, [this] { load(nextLevel().value_or(controller_->board())); });
    on(menus.actionByHand, [this] { load(controller_->board(), PlayerChoice()); });
    on(menus.actionReveal, [this] { controller_->setRevealed(!controller_->isRevealed()); });
    on(menus.actionZoomIn, [this] { ui_.board->zoomBy(zoomStep); });
    on(menus.actionZoomOut, [this] { ui_.board->zoomBy(1 / zoomStep); });
    on(menus.actionZoomFit, [this] { ui_.board->zoomToFit(); });
    on(menus.actionGrade, [this] {
        ui_.panels->setCurrentWidget(ui_.gradePanel);
        ui_.gradePanel->start();
    });
    on(menus.actionBuild,
       [this] { ui_.codePanel->path().isEmpty() ? showCode() : ui_.codePanel->saveAndRun(); });
    on(menus.actionFind, [this] {
        showCode();
        ui_.codePanel->startFind();
    });
    for (const auto& [action, language] : {std::pair{menus.actionNewJava, Language::Java},
                                           {menus.actionNewPython, Language::Python},
                                           {menus.actionNewCpp, Language::Cpp}})
        on(action, [this, language = language] {
            showCode();
            ui_.codePanel->createPlayer(language);
        });
    actions_ << menus.actionSaveGame << menus.actionExport << menus.actionEditBoard;
}

void GamePage::connectPanels() {
    const auto attempt = [this](const std::function<void()>& action) {
        Notice::of(this).hide();
        Notice::of(this).attempt(action);
    };
    connect(ui_.boardBar, &BoardBar::boardChosen, this, [=, this](const QString& id) {
        attempt([&] {
            load(id == controller_->board().id ? controller_->board()
                                               : catalog::boardNamed(id.trimmed()));
        });
    });
    connect(ui_.boardBar, &BoardBar::rulesChosen, this,
            [=, this](const QString& game) { attempt([&] { switchRules(game); }); });
    connect(ui_.boardBar, &BoardBar::playerChosen, this, [=, this](const QString& name) {
        attempt([&] { load(controller_->board(), PlayerChoice::named(name)); });
    });
    connect(ui_.boardBar, &BoardBar::programWanted, this, &GamePage::showCode);
    connect(ui_.codePanel, &CodePanel::runWanted, this,
            [=, this] { attempt([this] { playProgram(ui_.codePanel->path()); }); });
    connect(ui_.codePanel, &CodePanel::openWanted, this,
            [=, this](const QString& path) { attempt([&] { openProgram(path); }); });
    connect(ui_.gradePanel, &GradePanel::aboutToGrade, this,
            [this] { Notice::of(this).attempt([this] { ui_.codePanel->save(); }); });
    connect(ui_.gradePanel, &GradePanel::gameChosen, this,
            [=, this](const Board& board, const PlayerChoice& player) {
                attempt([&] {
                    QWidget* list = focusWidget();
                    load(board, player, GameController::Cue::NearTheEnd);
                    if (list != nullptr)
                        list->setFocus();
                });
            });
    connect(ui_.panels, &QTabWidget::currentChanged, this, [this] {
        // Code needs more width than the other panels.
        const int wanted = std::min(680, width() * 11 / 20);
        if (ui_.panels->currentWidget() == ui_.codePanel && ui_.panels->width() < wanted)
            ui_.splitter->setSizes({ui_.splitter->width() - wanted, wanted});
        remember();
    });
    connect(ui_.splitter, &QSplitter::splitterMoved, this, &GamePage::remember);
}

} // namespace warren
