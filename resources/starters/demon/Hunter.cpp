// Find the demon at the least cost.
#include "warren/demon.h"

#include <array>

// A new Hunter is made for each maze, so its members are its memory.
class Hunter : public Player {
public:
    // Called until the demon is found. Ask or beam at least once.
    bool choose() override {
        // Asking costs 1, and beaming into a wall costs 3.
        // This pays for the same answer again and again.
        // getRoomNumber() can help you to remember.
        const std::array ways{"north", "south", "east", "west"};
        const char* way = ways.at(randomInt(0, 3));
        if (ask(way))
            beam(way);
        return false; // Warren notices the demon by itself.
    }
};
