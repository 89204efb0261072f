#include "ui/page/GameActions.h"

#include "core/Settings.h"
#include "games/Catalog.h"
#include "platform/Desktop.h"
#include "ui/common/Art.h"
#include "ui/common/Notice.h"

#include <QClipboard>

namespace warren {

GameActions::GameActions(QWidget& page, GameNavigator& navigator)
    : Ui::GameActions(), page_(page), navigator_(navigator) {
    setupUi(&page);
    moves_.setTitle(tr("&Move"));
    actionZoomIn->setShortcuts({actionZoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    actionMotion->setChecked(settings::motion().get());
    platform::watchMotionPreference(this, [this](bool isAllowed) {
        settings::desktopAllowsMotion = isAllowed;
        actionMotion->setChecked(settings::motion().get());
    });
    connect(actionMotion, &QAction::triggered, [](bool isOn) { settings::motion().set(isOn); });
    const auto showSound = [this] {
        actionSound->setIcon(art::symbol(actionSound->isChecked() ? "sound" : "muted"));
    };
    actionSound->setChecked(settings::sound().get());
    showSound();
    connect(actionSound, &QAction::toggled, this, [showSound](bool isOn) {
        settings::sound().set(isOn);
        showSound();
    });
    connect(&navigator, &GameNavigator::controllerChanged, this, &GameActions::listMoves);
    connect(&navigator, &GameNavigator::swapWanted, actionSwap, &QAction::trigger);
    connectPlayback();
    connectNavigation();
}

GameActions::Menus GameActions::menus() {
    const auto gap = [this] {
        auto* separator = new QAction(this);
        separator->setSeparator(true);
        return separator;
    };
    return {{actionPlay, actionWatch, actionCode, gap(), actionChooseBoard, actionRules,
             actionEnterId, actionCopyId, actionNextLevel, gap(), actionGrade, actionCoach},
            {actionRun, actionStep, actionStepBack, actionToStart, actionToEnd, gap(), actionReplay,
             actionReset, gap(), actionFaster, actionSlower, gap(), moves_.menuAction(), actionWait,
             actionUndo, actionHint, actionSolve},
            {actionByHand, actionChoosePlayer, actionWatchBest, actionChooseOpponent,
             actionTwoPeople, gap(), actionNewJava, actionNewPython, actionNewCpp, gap(),
             actionHistory, actionProject, actionLog},
            {actionReveal, actionSwap, actionMotion, actionSound, gap(), actionZoomIn,
             actionZoomOut, actionZoomFit},
            {actionTeach},
            {actionFind}};
}

void GameActions::on(QAction* action, const std::function<void()>& handler) {
    handled_.append(action);
    connect(action, &QAction::triggered, this, [this, action, handler] {
        Q_EMIT aboutToHandle(action);
        Notice::of(&page_).runUserAction(handler);
    });
}

void GameActions::attempt(const std::function<void()>& handler) const {
    Notice::of(&page_).hide();
    Notice::of(&page_).attempt(handler);
}

void GameActions::connectPlayback() {
    on(actionRun, [this] { controller().isRunning() ? controller().stop() : controller().run(); });
    on(actionStep, [this] { controller().step(); });
    on(actionStepBack, [this] { controller().seek(controller().timeline().cursor() - 1); });
    on(actionToStart, [this] { controller().seek(0); });
    on(actionToEnd, [this] { controller().seek(controller().timeline().length()); });
    on(actionReplay, [this] { controller().replay(); });
    on(actionReset, [this] { controller().reset(); });
    on(actionUndo, [this] { controller().undo(); });
    on(actionWait, [this] { controller().wait(); });
    on(actionHint, [this] { controller().hint(); });
    on(actionSolve, [this] { controller().solve(); });
    on(actionReveal, [this] { controller().setRevealed(!controller().isRevealed()); });
}

void GameActions::connectNavigation() {
    on(actionCopyId, [this] { QGuiApplication::clipboard()->setText(controller().board().id); });
    on(actionRules, [this] {
        const auto family = catalog::familyOf(controller().game());
        navigator_.switchRules(family[1 % family.size()]->info().name);
    });
    on(actionNextLevel, [this] { navigator_.nextLevel(); });
    on(actionWatchBest, [this] {
        navigator_.watchBuiltIn(controller().board(), controller().game().info().bestPlayer());
    });
    on(actionByHand, [this] { navigator_.load(controller().board(), PlayerChoice()); });
    on(actionTwoPeople, [this] { navigator_.toggleTwoPeople(); });
}

void GameActions::listMoves() {
    moves_.clear();
    for (const GameController::Command& command : controller().traits().commands) {
        // The key is only a label, because a shortcut would steal it from sliders and lists.
        const QString key = QKeySequence(command.keys[0]).toString(QKeySequence::NativeText);
        moves_.addAction(command.icon, command.label + '\t' + key, this,
                         [this, action = command.action] { controller().act(action); });
    }
}

void GameActions::setAvailable(bool isAvailable) {
    // Enabling them all again would make the actions that refresh() disables flicker.
    if (isAvailable && actionReset->isEnabled())
        return;
    for (QAction* action : handled_)
        action->setEnabled(isAvailable);
    moves_.setEnabled(isAvailable);
}

void GameActions::refresh(bool isGalleryOpen) {
    using Mode = GameNavigator::Mode;
    const Mode mode = navigator_.mode();
    const GameController& game = controller();
    const GameController::Traits& traits = game.traits();
    const GameInfo& info = game.game().info();
    const Timeline& timeline = game.timeline();
    const bool isByHand = timeline.record().isByHand();
    const bool isForTwo = timeline.record().isForTwo();
    const bool mayMove = game.canAct() && !game.isAtEnding();
    // An empty label means that this game does not have the action.
    const auto offer = [](QAction* action, const QString& label, bool isEnabled) {
        action->setText(label.isEmpty() ? action->text() : label);
        action->setVisible(!label.isEmpty());
        action->setEnabled(isEnabled && !label.isEmpty());
    };
    // In Code mode, Run is the workspace's command, and this one only shows the game again.
    if (const QString label = game.isRunning()     ? tr("Pau&se")
                              : mode == Mode::Code ? tr("&Resume")
                                                   : tr("&Run");
        label != actionRun->text()) {
        actionRun->setText(label);
        actionRun->setIcon(art::symbol(game.isRunning() ? "stop" : "run"));
    }
    actionRun->setEnabled(timeline.length() > 0 || !isByHand);
    actionReplay->setText(isByHand ? tr("Start &again") : tr("Re&play"));
    offer(actionUndo, info.undo == GameInfo::Undo::Never ? QString() : tr("&Undo the Move"),
          isByHand);
    offer(actionHint, traits.hasHints ? tr("&Hint") : QString(), mayMove);
    offer(actionWait, traits.waitLabel, game.canWait() && !isGalleryOpen);
    offer(actionSolve, traits.solveLabel, game.canSolve());
    offer(actionSwap, traits.swapLabel, true);
    offer(actionReveal, traits.revealLabel, !isForTwo);
    for (QAction* action : {actionChooseOpponent, actionTwoPeople})
        action->setEnabled(game.game().otherSide() != nullptr);
    actionTwoPeople->setChecked(isForTwo);
    actionReveal->setChecked(game.isRevealed());
    actionTeach->setEnabled(mode == Mode::Play);
    actionNextLevel->setEnabled(timeline.now().isOver() && catalog::levelNumber(game.board()) >= 0);
    actionRules->setEnabled(!info.rules.isEmpty());
    actionRules->setChecked(info.name != info.family);
    actionPlay->setChecked(mode == Mode::Play);
    actionWatch->setChecked(mode == Mode::Watch);
    actionCode->setChecked(mode == Mode::Code);
    moves_.setEnabled(game.canAct());
}

QAction* GameActions::forKey(int key) const {
    const bool isWatched = !controller().timeline().record().isByHand();
    return key == Qt::Key_Plus || key == Qt::Key_Equal ? actionFaster
           : key == Qt::Key_Minus                      ? actionSlower
           : isWatched && key == Qt::Key_Space         ? actionRun
           : isWatched && key == Qt::Key_Left          ? actionStepBack
           : isWatched && key == Qt::Key_Right         ? actionStep
                                                       : nullptr;
}

EndingCard::Offers GameActions::endingOffers(const QString& programPath) const {
    using Offer = EndingCard::Offer;
    const GameController& game = controller();
    const GameInfo& info = game.game().info();
    const Record& record = game.timeline().record();
    const bool isWon = game.timeline().end().outcome().won;
    const int level = catalog::levelNumber(game.board());

    const Offer fresh{tr("New board"), actionReset};
    if (game.marker() >= 0)
        return {Offer{game.player().id.isPerson() ? tr("Try again") : tr("Back to the lost game"),
                      actionReplay},
                fresh};
    if (record.isForTwo())
        return {fresh, Offer{tr("Play it again"), actionReplay}};
    const Offer again{!record.isByHand() ? tr("Replay")
                      : isWon            ? tr("Play it again")
                                         : tr("Try again"),
                      actionReplay};
    const Offer next = level >= 0 && level + 1 < info.levels.size()
                           ? Offer{tr("Next level"), actionNextLevel}
                           : fresh;
    Offer why;
    if (record.fault && record.player.name() == programPath)
        why = {tr("See why, in the code"), actionCode};
    else if (!isWon && game.canSolve())
        why = {game.traits().solveLabel, actionSolve};
    else if (game.stars() < mostStars && record.player.name() != info.players.back())
        why = {tr("Watch the %1").arg(info.players.back()), actionWatchBest};
    return record.isByHand() && !isWon ? EndingCard::Offers{again, next, why}
                                       : EndingCard::Offers{next, again, why};
}

} // namespace warren
