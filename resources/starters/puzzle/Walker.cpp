// Stand at the door with both force fields off.
#include "warren/puzzle.h"

class Walker : public Puzzle {
public:
    // Called once. The game ends as soon as you are out.
    void walkthrough() override {
        // Wandering gets there in the end. Can you make par?
        // Try getX(), getY(), isRedOn(), isYellowOn() and getDoorX().
        while (true) {
            const int choice = randomInt(0, 3);
            if (choice == 0)
                moveForward();
            else if (choice == 1)
                moveBackward();
            else if (choice == 2)
                moveLeft();
            else
                moveRight();
        }
    }
};
