#pragma once

#include "games/rabbit/Player.h"

namespace warren::rabbit {

/// Keeps still until it sees the fox, then takes the step off that line that ends farthest from
/// it, as the crow flies. It tests the champion fox, which must not be tuned on it.
class Farthest final : public Player {
public:
    using Player::Player;

    Decision decide() override {
        for (const Direction direction : Direction::all())
            if (look(direction).isFox())
                return awayFrom(direction);
        return stay;
    }

private:
    Decision awayFrom(Direction fox) const {
        Decision best = stay;
        int farthest = 0;
        for (const Direction way : Direction::all()) {
            const Cell gap = getSelf().cell() + way.delta() - look(fox).cell();
            const int squared = gap.row * gap.row + gap.column * gap.column;
            if (canMove(way) && way != fox && way != fox.rotate(4) && squared > farthest) {
                best = way;
                farthest = squared;
            }
        }
        return best;
    }
};

} // namespace warren::rabbit
