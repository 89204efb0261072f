#pragma once

#include "ui/play/GameController.h"

namespace warren {

/// The art and the factories that the window needs for one family of games.
struct GameParts {
    QString family;
    QString art;
    PlayerId firstPlayer; ///< The player until the user first chooses one.
    std::unique_ptr<BoardScene> (*makeView)();
    std::unique_ptr<GameController> (*makeController)();
    /// Returns the position that the start page shows.
    Timeline (*poster)();
};

const QList<GameParts>& gameParts();
/// Registers another family, which must be in the catalog. Call it before creating a window.
void addGameParts(const GameParts& parts);
const GameParts& partsOf(const GameType& game);

} // namespace warren
