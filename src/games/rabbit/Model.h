#pragma once

#include "games/rabbit/Field.h"
#include "games/rabbit/Fox.h"
#include "games/rabbit/MatuszekFox.h"

#include <memory>
#include <variant>

namespace warren::rabbit {

/// The rules of a hunt. A plain value: a copy goes on by itself, with what the fox has in mind.
/// The rabbit's mind stays outside, so that anyone can be the rabbit.
class Model {
public:
    explicit Model(Field field);

    const Field& field() const { return *field_; }
    const Entity& rabbit() const { return rabbit_; }
    const Entity& fox() const { return fox_; }
    /// With rabbit(), what a rabbit's mind is constructed from.
    Game& game() { return rabbitGame_; }
    int stepCount() const { return steps_; }
    bool isFoxTurn() const { return foxTurn_; }
    bool isCaught() const { return rabbit_.cell() == fox_.cell(); }
    bool isOver() const { return isCaught() || (steps_ == Game::MAX_RABBIT_STEPS && !foxTurn_); }

    /// The direction in which the rabbit can see the fox, if it can.
    Decision foxInSight() const { return sightLine(rabbit_, fox_); }

    /// Asks `mind` for the rabbit's move, without making it. `looks` may be null.
    template <typename Mind>
    Decision ask(Mind& mind, Looks* looks = nullptr) {
        return Player::takeTurn(mind, {field_->ground, rabbitGame_, rabbit_, fox_,
                                       sightLine(rabbit_, fox_), steps_, looks});
    }

    /// It must be the rabbit's turn.
    void moveRabbit(Decision decision) {
        move(rabbit_, decision);
        ++steps_;
        foxTurn_ = steps_ < Game::MAX_RABBIT_STEPS || field_->rules == Rules::Matuszek;
    }

    /// Lets the fox decide and move. It must be the fox's turn. `looks` may be null.
    Decision moveFox(Looks* looks = nullptr) {
        const Senses senses{field_->ground,           foxGame_,   fox_, rabbit_,
                            sightLine(fox_, rabbit_), steps_ - 1, looks};
        const Decision decision =
            std::visit([&](auto& mind) { return Player::takeTurn(mind, senses); }, foxMind_);
        move(fox_, decision);
        foxTurn_ = false;
        return decision;
    }

    /// Equal for two positions of one hunt that have the same future.
    std::pair<std::uint64_t, std::uint64_t> position() const;

private:
    Decision sightLine(const Entity& from, const Entity& to) const {
        const Decision direction = lineBetween(from.cell(), to.cell());
        if (!direction)
            return stay;
        for (Cell cell = from.cell(); cell != to.cell(); cell = cell + direction.delta())
            if (field_->isBush(cell))
                return stay;
        return direction;
    }

    void move(Entity& animal, Decision decision) const {
        if (decision && !field_->isBush(animal.cell() + decision.delta()))
            animal = Entity(animal.kind(), animal.cell() + decision.delta());
    }

    std::shared_ptr<const Field> field_;
    Game rabbitGame_;
    Game foxGame_;
    Entity rabbit_;
    Entity fox_;
    std::variant<Fox, MatuszekFox> foxMind_;
    int steps_ = 0;
    bool foxTurn_ = false;
};

} // namespace warren::rabbit
