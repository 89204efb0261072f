#pragma once

#include "warren/solo.h"

/// A player of Force Field. Extend it, and write walkthrough(). A move is true if permitted.
class Puzzle : public warren::kit::SoloPlayer {
public:
    /// Makes the moves that solve the room.
    virtual void walkthrough() = 0;

    static bool moveForward() { return warren::kit::game.act("forward"); }
    static bool moveBackward() { return warren::kit::game.act("backward"); }
    static bool moveLeft() { return warren::kit::game.act("left"); }
    static bool moveRight() { return warren::kit::game.act("right"); }

    static int getX() { return warren::kit::game.turn[2]; }
    static int getY() { return warren::kit::game.turn[3]; }
    static bool isRedOn() { return warren::kit::game.turn[4] != 0; }
    static bool isYellowOn() { return warren::kit::game.turn[5] != 0; }
    static int getDoorX() { return warren::kit::game.start[2]; }
    static int getDoorY() { return warren::kit::game.start[3]; }
};

namespace warren::kit {

template <typename Mind>
void play() {
    isXFirst = true;
    playSoloGames([] {
        Mind mind;
        static_cast<Puzzle&>(mind).walkthrough();
        if (!game.isOver())
            reply(game.actions > 0 ? "quit"
                                   : "fail - 0 walkthrough() returned without having moved");
    });
}

} // namespace warren::kit
