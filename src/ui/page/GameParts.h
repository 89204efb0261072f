#pragma once

#include "ui/play/GameController.h"

namespace warren {

/// What the window needs of one family of games.
struct GameParts {
    QString family;
    QString art;
    PlayerId firstPlayer; ///< Who plays when a newcomer opens it from the menu.
    std::unique_ptr<BoardScene> (*makeView)();
    std::unique_ptr<GameController> (*makeController)();
    /// A position that shows the game at a glance.
    Timeline (*poster)();
};

/// The one list of the games that the window has.
const QList<GameParts>& gameParts();
/// Lists one more, whose game must be in the catalog. Call it before there is a window.
void addGameParts(const GameParts& parts);
const GameParts& partsOf(const GameType& game);

} // namespace warren
