// The fox of Burch's rules. It runs to where it last saw the rabbit, and otherwise trots
// straight on until a bush turns it. It never uses chance.
#include "warren/rabbit.h"

class Fox : public Player {
public:
    Fox(Game& /*game*/, const Entity& self) : self_(self) {}

    Decision decide() override {
        for (int turn = 0; turn < Direction::NUM_DIRECTIONS; ++turn) {
            const Direction way = facing_.rotate(turn);
            const Entity seen = look(way);
            if (seen.isRabbit()) {
                facing_ = way;
                chase_ = self_.distanceTo(seen);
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

private:
    const Entity& self_;
    Direction facing_ = Direction::NORTH;
    int chase_ = 0; // Steps left to where the rabbit was last seen.
};
