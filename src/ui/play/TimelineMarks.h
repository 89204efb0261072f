#pragma once

#include <QList>

namespace warren {

/// The steps that the debugger points out on the timeline, each list in order.
struct TimelineMarks {
    int span = 0;           ///< The game's last step.
    QList<int> picked = {}; ///< At which the line that was clicked ran.
    QList<int> sightings = {};
    QList<int> output = {};
    int failure = -1;

    bool operator==(const TimelineMarks&) const = default;
};

} // namespace warren
