#pragma once

#include <QString>

namespace warren {

/// How a game stands, to be read at a glance.
struct Gauge {
    QString figure;       ///< One number. If it is empty, the game's summary is shown instead.
    QString caption = {}; ///< What it counts.
    double share = 0;     ///< How much of the ring round it is filled.
    QString state = {};   ///< A few words on what matters now.
    bool isAlarm = false;

    bool operator==(const Gauge&) const = default;
};

/// How a game came out.
struct Ending {
    QString title;
    QString detail = {};
    bool isWon = false;
    int stars = 0; ///< None for a loss, or for a game that is not rated.
};

} // namespace warren
