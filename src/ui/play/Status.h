#pragma once

#include <QString>

namespace warren {

/// The current state of a game, as the score ring and its caption show it.
struct Gauge {
    QString figure;       ///< The number in the ring. If empty, the game's summary is shown.
    QString caption = {}; ///< The unit of the figure, such as "points spent".
    double share = 0;     ///< The fraction of the ring that is filled.
    QString state = {};   ///< A short status, such as "Fox in sight!".
    bool isAlarm = false;

    bool operator==(const Gauge&) const = default;
};

/// The result of a game, as the ending card shows it.
struct Ending {
    QString title;
    QString detail = {};
    int stars = 0; ///< A lost or unrated game has 0 stars.
};

} // namespace warren
