#pragma once

#include "games/rabbit/Player.h"

#include <initializer_list>

namespace warren::rabbit {

/// The fox of Matuszek's rules. It runs to where it last saw the rabbit, and picks a heading at
/// random when it gets there or is blocked.
class MatuszekFox final : public Player {
public:
    MatuszekFox(Game& game, const Entity& self, Direction heading)
        : Player(game, self), heading_(heading) {}

    Decision decide() override {
        for (const Direction direction : Direction::all()) {
            if (look(direction).isRabbit()) {
                chasing_ = true;
                heading_ = direction;
                chase_ = getSelf().distanceTo(look(direction));
            }
        }
        if (chasing_ && chase_ > 0) {
            --chase_;
            return heading_;
        }
        if (chasing_) {
            chasing_ = false;
            heading_ = getGame().randomDirection();
        }
        for (const int turn : {0, 1, -1})
            if (canMove(heading_.rotate(turn)))
                return heading_.rotate(turn);
        heading_ = getGame().randomDirection();
        for (int turn = 0; turn < Direction::NUM_DIRECTIONS; ++turn) {
            if (canMove(heading_))
                return heading_;
            heading_ = heading_.rotate(1);
        }
        return stay;
    }

    /// Returns a number that is equal for two foxes that will act alike on the same random numbers.
    int stateOfMind() const {
        return (chasing_ ? chase_ + 1 : 0) * Direction::NUM_DIRECTIONS + heading_.index();
    }

private:
    Direction heading_;
    bool chasing_ = false;
    int chase_ = 0; ///< Steps left to where the rabbit was last seen.
};

} // namespace warren::rabbit
