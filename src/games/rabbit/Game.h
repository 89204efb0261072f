#pragma once

// Standard C++ only: the C++ player kit includes this file.

#include "core/Random.h"
#include "games/rabbit/Direction.h"

namespace warren::rabbit {

/// What every animal may know about a hunt, and its source of random numbers.
class Game {
public:
    static constexpr int MAX_RABBIT_STEPS = 100;

    Game(Size size, Random random) : size_(size), random_(random) {}

    /// The number of rows, counting the ring of bushes.
    int getRowCount() const { return size_.rows; }
    /// The number of columns, counting the ring of bushes.
    int getColumnCount() const { return size_.columns; }
    /// A number from `min` to `max`, both included.
    int randomInt(int min, int max) { return random_.randomInt(min, max); }
    Direction randomDirection() { return Direction::NORTH.rotate(randomInt(0, 7)); }

    const Random& generator() const { return random_; }

private:
    Size size_;
    Random random_;
};

} // namespace warren::rabbit
