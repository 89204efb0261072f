#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// One thing that a player's code can use, as one language spells it.
struct ApiEntry {
    QString owner;     ///< Its class or module, which is also its heading: "Player", "Direction".
    QString name;      ///< What completion inserts: "look", "can_move", "NORTH".
    QString signature; ///< With types: "Entity look(Direction direction)".
    QString help;      ///< One line.
    QString example;   ///< One statement that compiles within the starter's method.

    bool isCall() const { return signature.contains('('); }
};

/// All of a game's API, grouped by owner, with the calls that draw last. Give it the game that the
/// source is written for. Where the language lacks that kit, it is that of the starter.
QList<ApiEntry> apiFor(const GameType& game, Language language);

} // namespace warren
