// The fox of Matuszek's rules. It runs to where it last saw the rabbit, and picks a heading
// at random when it gets there or is blocked.
#include "warren/rabbit.h"

class Fox : public Player {
public:
    Fox(Game& game, const Entity& self)
        : game_(game), self_(self), heading_(game.randomDirection()) {}

    Decision decide() override {
        for (const Direction way : Direction::all()) {
            const Entity seen = look(way);
            if (seen.isRabbit()) {
                chasing_ = true;
                heading_ = way;
                chase_ = self_.distanceTo(seen);
            }
        }
        if (chasing_ && chase_ > 0) {
            --chase_;
            return heading_;
        }
        if (chasing_) {
            chasing_ = false;
            heading_ = game_.randomDirection();
        }
        for (const int turn : {0, 1, -1})
            if (canMove(heading_.rotate(turn)))
                return heading_.rotate(turn);
        heading_ = game_.randomDirection();
        for (int tries = 0; tries < Direction::NUM_DIRECTIONS; ++tries) {
            if (canMove(heading_))
                return heading_;
            heading_ = heading_.rotate(1);
        }
        return stay;
    }

private:
    Game& game_;
    const Entity& self_;
    Direction heading_;
    bool chasing_ = false;
    int chase_ = 0; // Steps left to where the rabbit was last seen.
};
