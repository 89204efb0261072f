#include "ui/page/GameParts.h"

#include "games/Catalog.h"
#include "ui/demon/DemonHunt.h"
#include "ui/puzzle/ForceField.h"
#include "ui/rabbit/RabbitHunt.h"

namespace warren {
namespace {

template <typename Game>
GameParts partsFrom() {
    return {
        Game::family,
        Game::art,
        catalog::game(Game::family).info().playerNamed(Game::firstPlayer),
        []() -> std::unique_ptr<BoardScene> { return std::make_unique<typename Game::ViewType>(); },
        []() -> std::unique_ptr<GameController> {
            return std::make_unique<typename Game::ControllerType>();
        },
        Game::poster};
}

QList<GameParts>& listedParts() {
    static QList<GameParts> all{partsFrom<rabbit::RabbitHunt>(), partsFrom<puzzle::ForceField>(),
                                partsFrom<demon::DemonHunt>(), partsFrom<rabbit::FoxHunt>()};
    return all;
}

} // namespace

const QList<GameParts>& gameParts() {
    return listedParts();
}

void addGameParts(const GameParts& parts) {
    listedParts().append(parts);
}

const GameParts& partsOf(const GameType& game) {
    return *std::find_if(gameParts().begin(), gameParts().end(), [&](const GameParts& parts) {
        return parts.family == game.info().family;
    });
}

} // namespace warren
