#pragma once

#include "games/demon/Model.h"

namespace warren::demon {

/// The handout's main program.
class Tester {
public:
    /// Builds the rooms, calls Player::choose() until the demon is found, and returns the score.
    template <typename User>
    static int run(const Maze& maze, User& user) {
        const Model rooms(maze);
        Player player = rooms.player();
        while (!player.choose(user)) {
        }
        return player.getScore();
    }
};

} // namespace warren::demon
