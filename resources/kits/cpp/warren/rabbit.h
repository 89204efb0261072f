#pragma once

// Rabbit Hunt, with the very Player class that Warren's own rabbits extend.

#include "games/rabbit/Player.h"
#include "warren/failure.h"

#include <memory>

using namespace warren::rabbit;

namespace warren::kit {

template <typename Mind>
void playHunt(const Request& hello, const Request& start) {
    const Size size{hello[1], hello[2]};
    Game game(size, Random(start.numbers[1]));
    // Only the bushes seen so far, which are all that a look can reach.
    static Grid<Ground> ground;
    ground = Grid<Ground>(size, Ground::Grass);
    Entity self(Entity::Kind::Rabbit, {});
    // Static, so that a rabbit abandoned by an exception is freed by the next hunt.
    static std::unique_ptr<Mind> mind;
    mind.reset();
    for (Request turn = nextRequest(); turn.kind == Request::Turn; turn = nextRequest()) {
        self = Entity(Entity::Kind::Rabbit, {turn[2], turn[3]});
        Entity fox(Entity::Kind::Fox, {});
        Decision foxDirection;
        for (const Direction direction : Direction::all()) {
            const Cell seen = self.cell() + direction.delta() * turn[5 + direction.index()];
            if (direction.index() == turn[4]) {
                fox = Entity(Entity::Kind::Fox, seen);
                foxDirection = direction;
            } else {
                ground[seen] = Ground::Bush;
            }
        }
        if (!mind)
            mind = std::make_unique<Mind>(game, self);
        Looks looks;
        const Decision move = Player::takeTurn<Player>(
            *mind, {ground, game, self, fox, foxDirection, turn[1], &looks});
        reply(std::string(move ? (*move).toString() : "stay") + ' ' + looks.digits());
    }
    mind.reset();
}

template <typename Mind>
void play() {
    playGames(playHunt<Mind>);
}

} // namespace warren::kit
