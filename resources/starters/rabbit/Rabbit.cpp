// You are the rabbit: stay uncaught for 100 steps.
#include "warren/rabbit.h"

#include <iostream>

// A new Rabbit is made for each hunt, so its members are its memory.
class Rabbit : public Player {
public:
    Rabbit(Game& game, const Entity& self) : game_(game), self_(self) {}

    // Called each turn. Return a Direction, or stay.
    Decision decide() override {
        for (const Direction way : Direction::all()) {
            const Entity seen = look(way);
            if (seen.isFox()) {
                // What you print shows at this step.
                std::cout << "Fox to the " << way.toString();
                std::cout << ", " << self_.distanceTo(seen) << " away\n";
                // rotate(4) runs directly away, so the fox never loses
                // sight of you. First try other numbers, and grade each.
                const Direction away = way.rotate(4);
                return canMove(away) ? away : game_.randomDirection();
            }
        }
        return stay;
    }

private:
    Game& game_;
    const Entity& self_;
};
