#pragma once

#include <QList>

namespace warren {

/// The steps that the debugger marks on the timeline. Each list is in ascending order.
struct TimelineMarks {
    int span = 0;           ///< The game's last step.
    QList<int> picked = {}; ///< The steps at which the clicked source line ran.
    QList<int> sightings = {};
    QList<int> output = {};
    int failure = -1;

    bool operator==(const TimelineMarks&) const = default;
};

} // namespace warren
