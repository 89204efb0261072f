#pragma once

// Rabbit Hunt, with the very Player class that Warren's own rabbits extend.

#include "games/rabbit/Player.h"
#include "warren/failure.h"
#include "warren/sharing.h"

#include <memory>

using namespace warren::rabbit;

namespace warren::kit {

/// What an animal knows of one hunt.
template <typename Mind>
class Hunt {
public:
    Hunt(bool isFox, Size size, Seed seed)
        : game_(size, Random(seed)), ground_(size, Ground::Grass),
          self_(isFox ? Entity::Kind::Fox : Entity::Kind::Rabbit, {}) {}
    ~Hunt() { delete mind_; }
    Hunt(const Hunt&) = delete;
    Hunt& operator=(const Hunt&) = delete;

    void takeTurn(const Request& turn) {
        self_ = Entity(self_.kind(), {turn[2], turn[3]});
        Entity other(self_.isFox() ? Entity::Kind::Rabbit : Entity::Kind::Fox, {});
        Decision otherDirection;
        for (const Direction direction : Direction::all()) {
            const Cell seen = self_.cell() + direction.delta() * turn[5 + direction.index()];
            if (direction.index() == turn[4]) {
                other = Entity(other.kind(), seen);
                otherDirection = direction;
            } else {
                ground_[seen] = Ground::Bush;
            }
        }
        if (mind_ == nullptr)
            mind_ = new Mind(game_, self_);
        Looks looks;
        const Decision move = Player::takeTurn<Player>(
            *mind_, {ground_, game_, self_, other, otherDirection, turn[1], &looks});
        std::array<char, Direction::NUM_DIRECTIONS + 1> digits{};
        for (std::uint32_t rest = looks.packed(), count = 0; rest != 0; rest >>= 4) {
            const int index = static_cast<int>(rest & 15) - 1;
            digits[count++] = static_cast<char>('0' + index);
            if (isTraced)
                noteLook(Direction(index), turn);
        }
        reply(move ? (*move).toString() : "stay", digits.data());
    }

private:
    void noteLook(Direction way, const Request& turn) const {
        const Cell seen = self_.cell() + way.delta() * turn[5 + way.index()];
        Words note{};
        std::snprintf(note.data(), note.size(), "look %d - 0 look(%s)\t%s at %d, %d\n", way.index(),
                      way.toString(),
                      way.index() != turn[4] ? "bush"
                      : self_.isFox()        ? "rabbit"
                                             : "fox",
                      seen.row, seen.column);
        send(note.data());
    }

    Game game_;
    Grid<Ground> ground_; ///< Only the bushes seen so far, which are all that a look can reach.
    Entity self_;
    Mind* mind_ = nullptr;
};

/// Plays hunts: many at once if the player's code shares nothing, or else one at a time.
template <typename Mind>
void play() {
    static std::array<Hunt<Mind>*, 256> hunts;
    serveRequests(sharesNothing() ? "256" : "1", [](const Request& hello, const Request& request) {
        Hunt<Mind>*& hunt = hunts[request[0]];
        if (request.kind == Request::Turn)
            hunt->takeTurn(request);
        else if (request.kind == Request::Start)
            hunt = new Hunt<Mind>(hello.game == 'f', {hello[1], hello[2]}, request.numbers[1]);
        else
            delete hunt;
    });
}

} // namespace warren::kit
