#pragma once

// Plays games in which the student's code calls for each action and waits for its result.

#include "core/Random.h"
#include "warren/failure.h"

namespace warren::kit {

/// Unwinds the student's code when the game has ended.
struct GameOver {};

struct SoloGame {
    Request hello;
    Request start;
    Request turn;
    Random random;
    int actions = 0;
    int callsWhenOver = 0;

    bool isOver() const { return turn.kind != Request::Turn; }

    /// Takes an action, and returns its answer.
    bool act(const std::string& action) {
        if (!isOver()) {
            ++actions;
            reply(action.c_str());
            turn = nextRequest();
        }
        // Code that swallows GameOver would spin for ever; Warren starts it again instead.
        if (isOver() && ++callsWhenOver > 100)
            _exit(0);
        if (isOver())
            throw GameOver();
        return turn[1] != 0;
    }
};

inline SoloGame game;

/// What the players of Force Field and Demon Hunt have in common.
class SoloPlayer {
public:
    virtual ~SoloPlayer() = default;

    /// The number of rows; 0 for a designed maze.
    static int getRowCount() { return game.hello[1]; }
    /// The number of columns; 0 for a designed maze.
    static int getColumnCount() { return game.hello[2]; }
    /// A number from `min` to `max`, both included.
    static int randomInt(int min, int max) { return game.random.randomInt(min, max); }
};

template <typename PlayOne>
void playSoloGames(PlayOne playOne) {
    serveRequests("1", [&](const Request& hello, const Request& start) {
        if (start.kind != Request::Start)
            return;
        game = {hello, start, nextRequest(), Random(start.numbers[1])};
        try {
            playOne();
        } catch (const GameOver&) {
        }
    });
}

} // namespace warren::kit
