#pragma once

#include "games/demon/Room.h"

namespace warren::demon {

/// One thing that a player can do.
struct Choice {
    enum Kind : std::uint8_t { Ask, Beam };

    Kind kind = Ask;
    Side side = North;

    static Choice fromAction(int action) {
        return {static_cast<Kind>(action / 4), static_cast<Side>(action % 4)};
    }
    int action() const { return kind * 4 + side; }
};

/// Someone in a room, with a score. The lower the score, the better.
class Player {
public:
    static constexpr int askCost = 1;
    static constexpr int wallCost = 3;

    explicit Player(const Room* room) : room_(room) {}

    int getScore() const { return score_; }
    const Room* room() const { return room_; }

    /// Costs 1. True if there is a door.
    bool ask(Side side) {
        score_ += askCost;
        return room_->getDoor(side) != nullptr;
    }

    /// Through a door, moves for free and is true. Into a wall, costs 3 and is false.
    bool beam(Side side) {
        const Room* beyond = room_->getDoor(side);
        if (beyond == nullptr)
            score_ += wallCost;
        else
            room_ = beyond;
        return beyond != nullptr;
    }

    /// Takes a choice from `user.next()`, carries it out and gives the result to `user.show()`.
    /// True if the room now holds the demon.
    template <typename User>
    bool choose(User& user) {
        const Choice choice = user.next();
        user.show(choice, carryOut(choice));
        return room_->hasDemon();
    }

    bool carryOut(Choice choice) {
        return choice.kind == Choice::Ask ? ask(choice.side) : beam(choice.side);
    }

private:
    const Room* room_;
    int score_ = 0;
};

} // namespace warren::demon
