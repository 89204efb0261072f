#pragma once

#include "games/rabbit/Fox.h"
#include "games/rabbit/Hunt.h"
#include "games/rabbit/MatuszekFox.h"

namespace warren::rabbit {

/// A built-in Player with its own random numbers, for one hunt. Copies are independent.
template <typename Mind>
class Animal {
public:
    /// `more` follows `(game, self)` in the mind's constructor.
    template <typename... More>
    Animal(const Field& field, Random random, const Entity& self, More... more)
        : game_(field.size(), random), mind_(game_, self, more...) {}

    const Game& game() const { return game_; }
    const Mind& mind() const { return mind_; }

    /// Records the directions looked along in `looks`, unless that is null.
    Decision decide(const Sight& sight, Looks* looks = nullptr) {
        return Player::takeTurn(mind_, {sight.ground, game_, sight.self, sight.other,
                                        sight.otherDirection, sight.stepCount, looks});
    }

    Move next(const Sight& sight) {
        Looks looks;
        const Action action = toAction(decide(sight, &looks));
        return {action, looks.packed()};
    }

private:
    Game game_;
    Mind mind_;
};

/// Calls `use` with the given fox for the field's rules, in its starting state.
template <typename Use>
auto withGivenFox(const Model& start, Use use) {
    const Field& field = start.field();
    if (field.rules == Rules::Burch)
        return use(Animal<Fox>(field, field.foxRandom, start.fox()));
    return use(Animal<MatuszekFox>(field, field.foxRandom, start.fox(), field.foxHeading));
}

} // namespace warren::rabbit
