#pragma once

#include "games/rabbit/Player.h"

namespace warren::rabbit {

/// Keeps still until it sees the fox, then takes the first step, from north round clockwise, that
/// leaves all the fox's lines. It tests the champion fox, which must not be tuned on it.
class FirstSafe final : public Player {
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
        for (const Direction way : Direction::all())
            if (way != fox && canMove(way) &&
                !lineBetween(getSelf().cell() + way.delta(), look(fox).cell()))
                return way;
        return fox.rotate(4);
    }
};

} // namespace warren::rabbit
