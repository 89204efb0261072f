#pragma once

// Standard C++ only: the C++ player kit includes this file.

#include "games/rabbit/Entity.h"
#include "games/rabbit/Game.h"
#include "games/rabbit/Looks.h"

namespace warren::rabbit {

enum class Ground : std::uint8_t { Grass, Bush };

/// The state behind a Player's look() and canMove(), valid for one turn.
struct Senses {
    const Grid<Ground>& ground;
    Game& game;
    const Entity& self;
    const Entity& other;
    Decision otherDirection; ///< The direction of `other`, if it is visible.
    int stepCount;
    Looks* looks; ///< Records each look; may be null.
};

/// The mind of an animal. Extend it, give it a constructor from `(game, self)`, and override
/// decide(). Both `game` and `self` last as long as the hunt, and `self` follows the animal.
class Player {
public:
    Player() = default;
    Player(Game& /*game*/, const Entity& /*self*/) {}
    virtual ~Player() = default;

    /// This turn's move: a direction, or `stay`.
    virtual Decision decide() = 0;

    /// Calls `mind.decide()` with `senses` to use. This is how the rules ask for a move.
    template <typename Mind>
    static Decision takeTurn(Mind& mind, const Senses& senses) {
        Player& player = mind;
        player.senses_ = &senses;
        const Decision decision = mind.decide();
        player.senses_ = nullptr;
        return decision;
    }

protected:
    Player(const Player&) = default;
    Player& operator=(const Player&) = default;

    /// Returns the first thing in that direction. There always is one, as bushes ring the field.
    Entity look(Direction direction) const {
        const Senses& now = senses();
        if (now.looks != nullptr)
            now.looks->add(direction);
        if (direction.index() == now.otherDirection.index())
            return now.other;
        Cell cell = now.self.cell() + direction.delta();
        while (now.ground[cell] == Ground::Grass)
            cell = cell + direction.delta();
        return {Entity::Kind::Bush, cell};
    }

    /// Whether the next cell that way has no bush. Staying is always possible.
    bool canMove(Decision direction) const {
        const Senses& now = senses();
        return now.ground[now.self.cell() + direction.delta()] == Ground::Grass;
    }
    /// Another name for canMove().
    bool canStep(Decision direction) const { return canMove(direction); }

    /// The number of steps completed.
    int getStepCount() const { return senses_ != nullptr ? senses_->stepCount : 0; }

    /// The `game` and `self` given to the constructor, for use within decide().
    Game& getGame() const { return senses().game; }
    const Entity& getSelf() const { return senses().self; }

private:
    const Senses& senses() const {
        if (senses_ == nullptr)
            throw std::logic_error("look() and canMove() cannot be called from a constructor: call "
                                   "them from decide()");
        return *senses_;
    }

    const Senses* senses_ = nullptr;
};

} // namespace warren::rabbit
