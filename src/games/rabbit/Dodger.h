#pragma once

#include "games/rabbit/Player.h"

#include <initializer_list>

namespace warren::rabbit {

/// Keeps still until it sees the fox, then steps back and aside, out of the fox's line.
class Dodger final : public Player {
public:
    using Player::Player;

    Decision decide() override {
        for (int index = 0; index < Direction::NUM_DIRECTIONS; ++index) {
            const Direction direction = Direction::NORTH.rotate(index);
            if (look(direction).isFox())
                return awayFrom(direction);
        }
        return stay;
    }

private:
    Decision awayFrom(Direction fox) const {
        for (const int turn : {3, 5, 2, 6, 4, 1, 7})
            if (canMove(fox.rotate(turn)))
                return fox.rotate(turn);
        return stay;
    }
};

} // namespace warren::rabbit
