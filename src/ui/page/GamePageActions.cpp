// The GamePage's menus, and what their actions do to the game.

#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/common/Notice.h"
#include "ui/page/Gallery.h"
#include "ui/page/GamePage.h"
#include "ui/page/NextBoard.h"

#include <QClipboard>

namespace warren {

void GamePage::on(QAction* trigger, const std::function<void()>& action) {
    needGame_.append(trigger);
    connect(trigger, &QAction::triggered, this, [this, trigger, action] {
        if (trigger != actions_.actionChooseBoard)
            closeGallery();
        Notice::of(this).carryOut(action);
    });
}

GamePage::Menus GamePage::menus() {
    const auto gap = [this] {
        auto* separator = new QAction(this);
        separator->setSeparator(true);
        return separator;
    };
    const Ui::GameActions& all = actions_;
    return {
        {all.actionPlay, all.actionWatch, all.actionCode, gap(), all.actionChooseBoard,
         all.actionRules, all.actionEnterId, all.actionCopyId, all.actionNextLevel, gap(),
         all.actionGrade},
        {all.actionRun, all.actionStep, all.actionStepBack, all.actionToStart, all.actionToEnd,
         gap(), all.actionReplay, all.actionReset, gap(), all.actionFaster, all.actionSlower, gap(),
         moves_.menuAction(), all.actionWait, all.actionUndo, all.actionHint, all.actionSolve},
        {all.actionByHand, all.actionChoosePlayer, all.actionWatchBest, all.actionChooseOpponent,
         all.actionTwoPeople, gap(), all.actionNewJava, all.actionNewPython, all.actionNewCpp,
         gap(), all.actionBuild, all.actionFind, all.actionHistory, all.actionProject, gap(),
         all.actionLater, all.actionEarlier, all.actionLog},
        {all.actionReveal, all.actionSwap, all.actionMotion, gap(), all.actionZoomIn,
         all.actionZoomOut, all.actionZoomFit},
        {all.actionTeach}};
}

void GamePage::connectPlayActions() {
    constexpr int speedStep = 8;
    QSlider& speed = ui_.transport->speedSlider();
    on(actions_.actionRun,
       [this] { controller_->isRunning() ? controller_->stop() : controller_->run(); });
    on(actions_.actionStep, [this] { controller_->step(); });
    on(actions_.actionStepBack,
       [this] { controller_->seek(controller_->timeline().cursor() - 1); });
    on(actions_.actionToStart, [this] { controller_->seek(0); });
    on(actions_.actionToEnd, [this] { controller_->seek(controller_->timeline().length()); });
    on(actions_.actionReplay, [this] { controller_->replay(); });
    on(actions_.actionReset, [this] { controller_->reset(); });
    on(actions_.actionFaster, [&speed] { speed.setValue(speed.value() + speedStep); });
    on(actions_.actionSlower, [&speed] { speed.setValue(speed.value() - speedStep); });
    on(actions_.actionUndo, [this] { controller_->undo(); });
    on(actions_.actionWait, [this] { controller_->wait(); });
    on(actions_.actionHint, [this] { controller_->hint(); });
    on(actions_.actionSolve, [this] { controller_->solve(); });
    connect(&speed, &QSlider::valueChanged, this, &GamePage::applyPace);
    connect(actions_.actionMotion, &QAction::toggled, this, &GamePage::applyPace);
    connect(ui_.transport, &TransportBar::scrubbed, this,
            [this](int step) { controller_->seekStep(step); });
    connect(&ui_.stage->board(), &BoardView::clicked, this,
            [this](QPointF point) { controller_->click(point); });
}

void GamePage::connectOtherActions() {
    constexpr double zoomStep = 1.4;
    on(actions_.actionChooseBoard, [this] { isChoosing() ? closeGallery() : openGallery(); });
    on(actions_.actionEnterId, [this] {
        openGallery();
        gallery_->enterId();
    });
    on(actions_.actionCopyId,
       [this] { QGuiApplication::clipboard()->setText(controller_->board().id); });
    on(actions_.actionRules, [this] { switchToNextRules(); });
    on(actions_.actionNextLevel, [this] {
        load(nextboard::afterLevel(controller_->board()).value_or(controller_->board()), {},
             GameController::Cue::Running);
    });
    for (const auto& [action, wanted] : {std::pair{actions_.actionPlay, Mode::Play},
                                         {actions_.actionWatch, Mode::Watch},
                                         {actions_.actionCode, Mode::Code}})
        on(action, [this, wanted = wanted] { enter(wanted); });
    on(actions_.actionWatchBest,
       [this] { watch(controller_->board(), controller_->game().info().bestPlayer()); });
    on(actions_.actionTeach, [this] { ui_.stage->teach(); });
    on(actions_.actionSwap,
       [this] { setSwapped(!settings::swapped(controller_->game().info().family).get()); });
    on(actions_.actionByHand, [this] { load(controller_->board(), PlayerChoice()); });
    on(actions_.actionReveal, [this] { controller_->setRevealed(!controller_->isRevealed()); });
    actions_.actionZoomIn->setShortcuts(
        {actions_.actionZoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    on(actions_.actionZoomIn, [this] { ui_.stage->board().zoomBy(zoomStep); });
    on(actions_.actionZoomOut, [this] { ui_.stage->board().zoomBy(1 / zoomStep); });
    on(actions_.actionZoomFit, [this] { ui_.stage->board().zoomToFit(); });
}

} // namespace warren
