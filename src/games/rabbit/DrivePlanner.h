#pragma once

#include "games/rabbit/RabbitTracker.h"

#include <vector>

namespace warren::rabbit {

/// Plans the champion fox's route by beam search. A rabbit dodges whenever it sees the fox, so the
/// fox can drive it to the edge of the field, where it has no room, without ever seeing it.
class DrivePlanner {
public:
    explicit DrivePlanner(const FieldMap& map);

    /// Returns the route of `steps` steps from `fox` that catches the most hypothetical rabbits, or
    /// leaves them closest to being caught. The route is empty if the fox is walled in.
    std::vector<Direction> plan(Cell fox, std::vector<RabbitHypothesis> guesses, int steps) const;

private:
    /// A candidate route, and its effect on the hypothetical rabbits.
    struct Drive {
        Cell fox;
        std::vector<Direction> way;
        std::vector<RabbitHypothesis> guesses; ///< The rabbits still uncaught.
        int caughtValue = 0;
    };

    std::vector<Drive> bestExtensions(const std::vector<Drive>& drives) const;
    bool isWorthTrying(const Drive& drive, Direction step) const;
    int valueAfter(const Drive& drive, Direction step) const;
    Drive extended(const Drive& drive, Direction step) const;
    Cell dodged(const RabbitHypothesis& rabbit, Cell fox) const;

    const FieldMap& map_;
    Grid<int> cellValue_; ///< The value of an uncaught rabbit on each cell, with the fox close.
    std::vector<int> distanceFactor_; ///< Scales cellValue_ by distance, in thousandths.
};

} // namespace warren::rabbit
