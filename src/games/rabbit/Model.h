#pragma once

#include "games/rabbit/Field.h"

#include <memory>

namespace warren::rabbit {

/// What one animal can see on its turn.
struct Sight {
    const Grid<Ground>& ground;
    const Entity& self;
    const Entity& other;
    Decision otherDirection; ///< The direction of `other`, if it is visible.
    int stepCount;
};

/// The rules of a hunt, as a copyable value. It holds no players, so anyone can play either side.
class Model {
public:
    explicit Model(Field field) : Model(std::make_shared<const Field>(std::move(field))) {}
    explicit Model(std::shared_ptr<const Field> field)
        : field_(std::move(field)), rabbit_(Entity::Kind::Rabbit, field_->rabbit),
          fox_(Entity::Kind::Fox, field_->fox) {}

    const Field& field() const { return *field_; }
    const Entity& rabbit() const { return rabbit_; }
    const Entity& fox() const { return fox_; }
    int stepCount() const { return steps_; }
    bool isFoxTurn() const { return foxTurn_; }
    bool isCaught() const { return rabbit_.cell() == fox_.cell(); }
    bool isOver() const { return isCaught() || (steps_ == Game::MAX_RABBIT_STEPS && !foxTurn_); }

    Decision foxInSight() const { return sightLine(rabbit_, fox_); }
    Sight rabbitsSight() const { return {field_->ground, rabbit_, fox_, foxInSight(), steps_}; }
    Sight foxsSight() const {
        return {field_->ground, fox_, rabbit_, sightLine(fox_, rabbit_), steps_ - 1};
    }

    /// It must be the rabbit's turn.
    void moveRabbit(Decision decision) {
        move(rabbit_, decision);
        ++steps_;
        foxTurn_ = steps_ < Game::MAX_RABBIT_STEPS || field_->rules == Rules::Matuszek;
    }

    /// It must be the fox's turn.
    void moveFox(Decision decision) {
        move(fox_, decision);
        foxTurn_ = false;
    }

    /// Moves the animal whose turn it is.
    void move(Decision decision) { foxTurn_ ? moveFox(decision) : moveRabbit(decision); }

private:
    Decision sightLine(const Entity& from, const Entity& to) const {
        const Decision direction = lineBetween(from.cell(), to.cell());
        if (!direction)
            return stay;
        const int stride = field_->size().indexOf((*direction).delta());
        const Ground* const end = &field_->ground[to.cell()];
        for (const Ground* at = &field_->ground[from.cell()] + stride; at != end; at += stride)
            if (*at == Ground::Bush)
                return stay;
        return direction;
    }

    void move(Entity& animal, Decision decision) const {
        if (!field_->isBush(animal.cell() + decision.delta()))
            animal = Entity(animal.kind(), animal.cell() + decision.delta());
    }

    std::shared_ptr<const Field> field_;
    Entity rabbit_;
    Entity fox_;
    int steps_ = 0;
    bool foxTurn_ = false;
};

} // namespace warren::rabbit
