#pragma once

#include "core/Grid.h"
#include "core/Seeds.h"

#include <QString>

namespace warren {

/// What users call a game ID. It is the permanent name of a starting board:
/// `GAME:RxC:SEED`, or `GAME:NAME` for a designed level.
struct GameId {
    QString game;
    Size size;
    Seed seed = 0;
    QString name = {}; ///< Empty for a generated board.

    /// Checks only the syntax; the catalog knows which games and sizes exist. Throws InputError.
    static GameId parse(const QString& text);
    QString text() const;
};

/// Reads `ROWSxCOLUMNS`. Throws InputError.
Size parseSize(const QString& text);
QString sizeText(Size size);
/// Throws InputError unless `text` is a number from 0 to largestSeed.
Seed parseSeed(const QString& text);

} // namespace warren
