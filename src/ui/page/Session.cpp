#include "ui/page/Session.h"

#include "core/InputError.h"
#include "core/Settings.h"
#include "games/Catalog.h"
#include "games/RecordFile.h"
#include "ui/common/Store.h"

#include <QDir>

namespace warren {

Session::Session() {
    saveTimer_.setSingleShot(true);
    saveTimer_.setInterval(150);
    runningTimer_.setSingleShot(true);
    runningTimer_.setInterval(4000);
    for (QTimer* timer : {&saveTimer_, &runningTimer_})
        connect(timer, &QTimer::timeout, this, &Session::save);
}

void Session::report(const QString& problem) {
    // A full disk fails at every move, and once is enough to say so until a save succeeds.
    if (std::exchange(lastTrouble_, problem) != problem && !problem.isEmpty())
        Q_EMIT trouble(problem);
}

void Session::reporting(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        report(error.message());
    }
}

void Session::restore(Slot& slot, const GameParts& parts) {
    const GameType& game = catalog::game(parts.family);
    GameController& controller = *slot.controller;
    PlayerId player =
        game.info().playerNamed(settings::player(parts.family).valueOr(parts.firstPlayer.name()));
    if (player.isProgram() && !QFileInfo(player.name()).isFile())
        player = parts.firstPlayer;
    const auto startAfresh = [&] {
        controller.load(catalog::firstBoard(game), PlayerChoice::of(parts.firstPlayer));
    };
    if (const GameType* side = game.otherSide()) {
        const PlayerId opponent = side->info().playerNamed(
            settings::opponent(parts.family).valueOr(game.info().defaultOpponent));
        if (!opponent.isProgram() || QFileInfo(opponent.name()).isFile())
            controller.setOpponent(PlayerChoice::of(opponent));
    }
    const bool isLong = recordfile::isLong(store::gamePath(parts.family));
    if (isLong)
        startAfresh();
    reporting([&] {
        slot.restoring.startIf(
            isLong,
            [&controller, player, family = parts.family](const Cancel&,
                                                         const Task::Post&) -> Task::Callback {
                return
                    [=, &controller,
                     saved = std::make_shared<std::optional<Timeline>>(store::loadGame(family))] {
                        std::optional<Timeline>& timeline = *saved;
                        if (!timeline || timeline->game().info().family != family)
                            return;
                        controller.open(std::move(*timeline), PlayerChoice::of(player));
                        controller.setRevealed(
                            settings::revealed(family).valueOr(controller.isRevealed()));
                    };
            });
    });
    if (!controller.hasGame())
        startAfresh();
}

GameController& Session::controller(const GameParts& parts) {
    if (slots_.empty())
        reporting([this] { results_.reload(); });
    Slot& slot = slots_[parts.family];
    if (slot.controller)
        return *slot.controller;
    slot.controller = parts.makeController();
    GameController* controller = slot.controller.get();
    connect(&slot.restoring, &Task::failed, this, &Session::report);
    restore(slot, parts);
    connect(controller, &GameController::loaded, &slot.restoring, &Task::cancel);
    connect(controller, &GameController::loaded, this, [&slot] {
        const Record& record = slot.controller->timeline().record();
        if (record.isByHand())
            slot.parked.reset();
        else if (slot.parked && slot.parked->board == record.board)
            slot.parked->assisted = true;
    });
    connect(controller, &GameController::settled, this, [this, &slot] {
        slot.isUnsaved = true;
        saveSoon();
    });
    connect(&controller->animator(), &Animator::movesDue, this, [this] {
        if (!runningTimer_.isActive())
            runningTimer_.start();
    });
    connect(controller, &GameController::finished, this, [this, controller] {
        reporting([&] { results_.add(controller->timeline(), controller->stars()); });
        Q_EMIT resultsChanged();
    });
    saveSoon();
    return *controller;
}

void Session::park(const GameController& controller) {
    const Timeline& timeline = controller.timeline();
    if (timeline.isFinished())
        return;
    Slot& slot = slots_[controller.game().info().family];
    slot.parked = timeline.record();
    slot.parkedCursor = controller.isAnimating() ? timeline.length() : timeline.cursor();
}

bool Session::unpark(GameController& controller) {
    const Slot& slot = slots_[controller.game().info().family];
    if (!slot.parked || slot.parked->opponent != idOf(seatedIn(catalog::gameOf(slot.parked->board),
                                                               controller.opponent(), true)))
        return false;
    Timeline timeline = catalog::replay(*slot.parked);
    timeline.seek(slot.parkedCursor);
    controller.open(std::move(timeline), PlayerChoice());
    return true;
}

void Session::saveSoon() {
    if (!saveTimer_.isActive())
        saveTimer_.start();
}

void Session::save() {
    if (writer_.isBusy()) {
        saveSoon();
        return;
    }
    saveTimer_.stop();
    std::vector<std::pair<QString, Slot*>> due;
    for (auto& [family, slot] : slots_) {
        if (slot.restoring.isRunning() ||
            (!slot.isUnsaved && !slot.controller->animator().isActive()))
            continue;
        settings::player(family).set(slot.controller->player().id.name());
        if (const GameType& game = catalog::game(family); game.otherSide() != nullptr)
            settings::opponent(family).set(game.opponentName(idOf(slot.controller->opponent())));
        settings::revealed(family).set(slot.controller->isRevealed());
        due.emplace_back(family, &slot);
    }
    bool areSettingsSaved = false;
    reporting([&] {
        store::saveSettings();
        areSettingsSaved = true;
    });
    QDir().mkpath(store::pathOf({}));
    for (const auto& [family, slot] : due) {
        slot->isUnsaved = false;
        writer_.writeLater(store::gamePath(family), slot->controller->timeline(),
                           [=, this, slot = slot](const QString& problem) {
                               slot->isUnsaved = slot->isUnsaved || !problem.isEmpty();
                               if (areSettingsSaved)
                                   report(problem);
                           });
    }
}

void Session::finish() {
    writer_.finish();
    save();
    writer_.finish();
}

} // namespace warren
