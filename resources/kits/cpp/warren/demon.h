#pragma once

#include "warren/solo.h"

#include <cctype>

/// A player of Demon Hunt. Extend it, and write choose().
class Player : public warren::kit::SoloPlayer {
public:
    /// Asks or beams at least once. It is called until the game ends, whatever it returns.
    virtual bool choose() = 0;

    /// Costs 1. True if there is a door to the "north", "south", "east" or "west".
    static bool ask(const std::string& direction) {
        return warren::kit::game.act("ask-" + checked(direction));
    }
    /// Through a door, moves for free and is true. Into a wall, costs 3 and is false.
    static bool beam(const std::string& direction) {
        return warren::kit::game.act("beam-" + checked(direction));
    }

    static int getScore() { return warren::kit::game.turn[2]; }
    /// Rooms are numbered by first visit, from 1.
    static int getRoomNumber() { return warren::kit::game.turn[3]; }

private:
    static std::string checked(std::string word) {
        for (char& letter : word)
            letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        if (word != "north" && word != "south" && word != "east" && word != "west")
            throw std::invalid_argument(word + " is not north, south, east or west");
        return word;
    }
};

namespace warren::kit {

template <typename Mind>
void play() {
    playSoloGames([] {
        Mind mind;
        for (int before = -1; game.actions > before;) {
            before = game.actions;
            static_cast<Player&>(mind).choose();
        }
        if (!game.isOver())
            reply("fail - 0 choose() returned without having asked or beamed");
    });
}

} // namespace warren::kit
