#pragma once

#include "games/demon/Room.h"

namespace warren::demon {

/// One action: asking about a side, or beaming through it.
struct Choice {
    enum Kind : std::uint8_t { Ask, Beam };

    Kind kind = Ask;
    Side side = North;

    static Choice fromAction(int action) {
        return {static_cast<Kind>(action / 4), static_cast<Side>(action % 4)};
    }
    int action() const { return kind * 4 + side; }
};

/// The handout's Player: a current room and a score. Lower scores are better.
class Player {
public:
    static constexpr int askCost = 1;
    static constexpr int wallCost = 3;

    explicit Player(const Room* room) : room_(room) {}

    int getScore() const { return score_; }
    const Room* room() const { return room_; }

    /// Returns whether there is a door.
    bool ask(Side side) {
        score_ += askCost;
        return room_->getDoor(side) != nullptr;
    }

    /// Moves through a door for free and returns true, or pays wallCost and returns false.
    bool beam(Side side) {
        const Room* beyond = room_->getDoor(side);
        if (beyond == nullptr)
            score_ += wallCost;
        else
            room_ = beyond;
        return beyond != nullptr;
    }

    /// Takes a choice from `user.next()`, carries it out and passes the result to `user.show()`.
    /// Returns whether the player is now in the demon's room.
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
