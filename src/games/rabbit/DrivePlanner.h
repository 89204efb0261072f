#pragma once

#include "games/rabbit/RabbitTracker.h"

#include <vector>

namespace warren::rabbit {

/// Chooses the champion fox's way. A rabbit that dodges is pushed by every line of sight that
/// crosses it, so a fox that never sees it can still drive it to the hedge, where it has no room.
///
/// It is a beam search: it tries each next step of a few drives, and keeps the best few again.
class DrivePlanner {
public:
    explicit DrivePlanner(const FieldMap& chart);

    /// The way of `steps` steps from `fox` that catches most of the phantoms, or leaves them
    /// nearest to being caught. It is empty if the fox is walled in.
    std::vector<Direction> plan(Cell fox, std::vector<RabbitHypothesis> phantoms, int steps) const;

private:
    /// One way that the fox may go, and what becomes of the phantoms if it does.
    struct Drive {
        Cell fox;
        std::vector<Direction> way;
        std::vector<RabbitHypothesis> phantoms; ///< Those still free.
        int bag = 0;                            ///< The worth of those caught.
    };

    std::vector<Drive> bestExtensions(const std::vector<Drive>& drives) const;
    bool isWorthTrying(const Drive& drive, Direction step) const;
    int worthAfter(const Drive& drive, Direction step) const;
    Drive extended(const Drive& drive, Direction step) const;
    Cell dodged(const RabbitHypothesis& rabbit, Cell fox) const;

    const FieldMap& map_;
    Grid<int> promise_;     ///< The worth of a free rabbit on each cell, if the fox is close.
    std::vector<int> grip_; ///< By distance, the thousandths of that worth that the fox keeps.
};

} // namespace warren::rabbit
