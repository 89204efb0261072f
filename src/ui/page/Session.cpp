#include "ui/page/Session.h"

#include "core/InputError.h"
#include "core/Settings.h"
#include "games/Catalog.h"
#include "games/RecordFile.h"
#include "ui/common/Store.h"

#include <QDir>

namespace warren {

namespace {

/// Returns the name under which a family's parked game is stored.
QString parkedNameOf(const QString& family) {
    return family + "-parked";
}

} // namespace

Session::Session() {
    saveTimer_.setSingleShot(true);
    saveTimer_.setInterval(150);
    runningTimer_.setSingleShot(true);
    runningTimer_.setInterval(4000);
    for (QTimer* timer : {&saveTimer_, &runningTimer_})
        connect(timer, &QTimer::timeout, this, &Session::save);
}

void Session::report(const QString& problem) {
    // A full disk fails at every move, so a problem is reported once until a save succeeds.
    if (std::exchange(lastProblem_, problem) != problem && !problem.isEmpty())
        Q_EMIT storageFailed(problem);
}

void Session::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        report(error.message());
    }
}

void Session::restore(FamilyState& state, const GameParts& parts) {
    const GameType& game = catalog::game(parts.family);
    GameController& controller = *state.controller;
    PlayerId player =
        game.info().playerNamed(settings::player(parts.family).valueOr(parts.firstPlayer.name()));
    if (player.isProgram() && !QFileInfo(player.name()).isFile())
        player = parts.firstPlayer;
    const auto startAfresh = [&] {
        controller.load(game.info().usualLevel.isEmpty() ? catalog::firstBoard(game)
                                                         : catalog::level(game, 0),
                        PlayerChoice::of(parts.firstPlayer));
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
    attempt([&] {
        state.restoring.startIf(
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
    attempt([&] {
        if (const auto parked = store::loadGame(parkedNameOf(parts.family))) {
            state.parked = parked->record();
            state.parkedCursor = parked->cursor();
        }
    });
}

GameController& Session::controller(const GameParts& parts) {
    if (families_.empty())
        attempt([this] { results_.reload(); });
    FamilyState& state = families_[parts.family];
    if (state.controller)
        return *state.controller;
    state.controller = parts.makeController();
    GameController* controller = state.controller.get();
    connect(&state.restoring, &Task::failed, this, &Session::report);
    restore(state, parts);
    connect(controller, &GameController::loaded, &state.restoring, &Task::cancel);
    connect(controller, &GameController::loaded, this, [this, &state] {
        const Record& record = state.controller->timeline().record();
        if (!state.parked)
            return;
        if (record.isByHand())
            state.parked.reset();
        else if (state.parked->board != record.board || std::exchange(state.parked->assisted, true))
            return;
        saveParked(state);
    });
    connect(controller, &GameController::settled, this, [this, &state] {
        state.isUnsaved = true;
        saveSoon();
    });
    connect(&controller->animator(), &Animator::movesDue, this, [this] {
        if (!runningTimer_.isActive())
            runningTimer_.start();
    });
    connect(controller, &GameController::finished, this, [this, controller] {
        attempt([&] { results_.add(controller->timeline(), controller->stars()); });
        Q_EMIT resultsChanged();
    });
    saveSoon();
    return *controller;
}

void Session::park(const GameController& controller) {
    const Timeline& timeline = controller.timeline();
    if (timeline.isFinished())
        return;
    FamilyState& state = families_[controller.game().info().family];
    state.parked = timeline.record();
    state.parkedCursor = controller.isAnimating() ? timeline.length() : timeline.cursor();
    saveParked(state);
}

void Session::saveParked(const FamilyState& state) {
    const QString path = store::gamePath(parkedNameOf(state.controller->game().info().family));
    if (!state.parked) {
        QFile::remove(path);
        return;
    }
    QDir().mkpath(store::pathOf({}));
    attempt([&] { recordfile::save(path, *state.parked, state.parkedCursor); });
}

bool Session::unpark(GameController& controller) {
    const FamilyState& state = families_[controller.game().info().family];
    if (!state.parked ||
        state.parked->opponent != idOf(effectiveOpponent(catalog::gameOf(state.parked->board),
                                                         controller.opponent(), true)))
        return false;
    Timeline timeline = catalog::replay(*state.parked);
    timeline.seek(state.parkedCursor);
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
    std::vector<std::pair<QString, FamilyState*>> due;
    for (auto& [family, state] : families_) {
        if (state.restoring.isRunning() ||
            (!state.isUnsaved && !state.controller->animator().isActive()))
            continue;
        settings::player(family).set(state.controller->player().id.name());
        if (const GameType& game = catalog::game(family); game.otherSide() != nullptr)
            settings::opponent(family).set(game.opponentName(idOf(state.controller->opponent())));
        settings::revealed(family).set(state.controller->isRevealed());
        due.emplace_back(family, &state);
    }
    bool areSettingsSaved = false;
    attempt([&] {
        store::saveSettings();
        areSettingsSaved = true;
    });
    QDir().mkpath(store::pathOf({}));
    for (const auto& [family, state] : due) {
        state->isUnsaved = false;
        writer_.writeLater(store::gamePath(family), state->controller->timeline(),
                           [=, this, state = state](const QString& problem) {
                               state->isUnsaved = state->isUnsaved || !problem.isEmpty();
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
