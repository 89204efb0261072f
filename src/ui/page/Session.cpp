#include "ui/page/Session.h"

#include "core/InputError.h"
#include "games/Catalog.h"
#include "ui/common/Store.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QSettings>

namespace warren {

Session::Session() {
    saveTimer_.setSingleShot(true);
    saveTimer_.setInterval(150);
    connect(&saveTimer_, &QTimer::timeout, this, &Session::save);
    runningTimer_.setSingleShot(true);
    runningTimer_.setInterval(1000);
    connect(&runningTimer_, &QTimer::timeout, this, [this] {
        QElapsedTimer spent;
        spent.start();
        save();
        // A very long game or a slow disk must not make the animation stutter.
        runningTimer_.setInterval(std::max(1000, 100 * static_cast<int>(spent.elapsed())));
    });
}

void Session::reporting(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        // A full disk fails at every move, and once is enough to say so until a save succeeds.
        if (std::exchange(lastTrouble_, error.message()) != error.message())
            Q_EMIT trouble(error.message());
    }
}

void Session::restore(GameController& controller, const GameParts& parts) {
    const GameType& game = catalog::game(parts.family);
    const QSettings settings;
    PlayerChoice player =
        PlayerChoice::named(settings.value(parts.family + "/player", parts.firstPlayer).toString());
    if (player.isProgram(game) && !QFileInfo(player.name).isFile())
        player = PlayerChoice::named(parts.firstPlayer);
    std::optional<Timeline> saved;
    reporting([&] { saved = store::loadGame(parts.family); });
    if (!saved || catalog::gameOf(saved->record().board).info().family != parts.family) {
        controller.load(catalog::firstBoard(game), PlayerChoice::named(parts.firstPlayer));
        return;
    }
    controller.open(std::move(*saved), player);
    controller.setRevealed(
        settings.value(parts.family + "/revealed", controller.isRevealed()).toBool());
}

GameController& Session::controller(const GameParts& parts) {
    if (controllers_.empty())
        reporting([this] { results_.reload(); });
    auto& controller = controllers_[parts.family];
    if (controller)
        return *controller;
    controller = parts.makeController();
    restore(*controller, parts);
    connect(controller.get(), &GameController::settled, this, [this, family = parts.family] {
        unsaved_.insert(family);
        saveSoon();
    });
    connect(&controller->animator(), &Animator::movesDue, this, [this] {
        if (!runningTimer_.isActive())
            runningTimer_.start();
    });
    connect(controller.get(), &GameController::finished, this, [this, game = controller.get()] {
        reporting([&] { results_.add(game->timeline()); });
        Q_EMIT resultsChanged();
    });
    unsaved_.insert(parts.family);
    saveSoon();
    return *controller;
}

void Session::saveSoon() {
    if (!saveTimer_.isActive())
        saveTimer_.start();
}

void Session::save() {
    saveTimer_.stop();
    reporting([this] {
        for (const auto& [family, controller] : controllers_) {
            if (!unsaved_.contains(family) && !controller->animator().isActive())
                continue;
            QSettings settings;
            settings.setValue(family + "/player", controller->player().name);
            settings.setValue(family + "/revealed", controller->isRevealed());
            store::saveGame(family, controller->timeline());
            unsaved_.remove(family);
        }
        store::saveSettings();
        lastTrouble_.clear();
    });
}

} // namespace warren
