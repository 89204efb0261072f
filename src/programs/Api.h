#pragma once

#include "programs/languages/Language.h"

namespace warren {

/// One method or constant of a game's API, as one language spells it.
struct ApiEntry {
    QString owner;     ///< The class or module, also used as a heading: "Player".
    QString name;      ///< The text that completion inserts: "look", "NORTH".
    QString signature; ///< For example, "Entity look(Direction direction)".
    QString help;      ///< A description of one line.
    QString example;   ///< One statement that compiles within the starter's method.

    bool isCall() const { return signature.contains('('); }
};

/// Returns the API of the game that a source is written for, grouped by owner, with the drawing
/// calls last. If the language lacks that kit, this returns the API that the starter uses.
QList<ApiEntry> apiFor(const GameType& game, Language language);

} // namespace warren
