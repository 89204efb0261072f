#pragma once

#include "games/rabbit/Player.h"

#include <initializer_list>

namespace warren::rabbit {

/// The fox of Burch's rules. It runs to where it last saw the rabbit, and otherwise trots
/// straight on until a bush turns it. It never uses chance.
class Fox final : public Player {
public:
    using Player::Player;

    Decision decide() override {
        for (int turn = 0; turn < Direction::NUM_DIRECTIONS; ++turn) {
            const Direction direction = facing_.rotate(turn);
            if (look(direction).isRabbit()) {
                facing_ = direction;
                chase_ = getSelf().distanceTo(look(direction));
                break;
            }
        }
        if (chase_ > 0) {
            --chase_;
            return facing_;
        }
        for (const int turn : {0, 1, -1, 2, 3, 4, 5, 6}) {
            if (canMove(facing_.rotate(turn))) {
                facing_ = facing_.rotate(turn);
                return facing_;
            }
        }
        return stay;
    }

    /// Returns a number that is equal for two foxes that will act alike.
    int stateOfMind() const { return chase_ * Direction::NUM_DIRECTIONS + facing_.index(); }

private:
    Direction facing_ = Direction::NORTH;
    int chase_ = 0; ///< Steps left to where the rabbit was last seen.
};

} // namespace warren::rabbit
