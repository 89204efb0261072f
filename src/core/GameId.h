#pragma once

#include "core/Grid.h"
#include "core/Random.h"

#include <QString>

namespace warren {

/// Names one board for ever: `GAME:RxC:SEED`, or `GAME:NAME` for a designed level.
struct GameId {
    QString game;
    Size size;
    Seed seed = 0;
    QString name = {}; ///< Empty for a generated board.

    /// Checks the form alone; the Catalog knows which games and sizes exist. Throws InputError.
    static GameId parse(const QString& text);
    QString text() const;
};

/// Reads `ROWSxCOLUMNS`. Throws InputError.
Size parseSize(const QString& text);
QString sizeText(Size size);
/// Throws InputError unless `text` is a number below 2^48.
Seed parseSeed(const QString& text);
/// A seed that nobody has seen before.
Seed freshSeed();

} // namespace warren
