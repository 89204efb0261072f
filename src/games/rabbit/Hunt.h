#pragma once

#include "core/Match.h"
#include "games/rabbit/Model.h"

namespace warren::rabbit {

constexpr Seat foxSeat = 1;
constexpr Action stayAction = Direction::NUM_DIRECTIONS;

inline Action toAction(Decision decision) {
    return decision.index();
}

inline Decision toDecision(Action action) {
    return action == stayAction ? Decision() : Direction(action);
}

/// A Model as a Match, with the rabbit in the player's seat. A Move's note is its packed Looks.
/// An Outcome's figure is the rabbit's cell, counted within the ring from the north-west.
class Hunt final : public Match {
public:
    enum Cause { RanIntoFox, Cornered, HoppedWithinReach, Unseen, StoodStill, HitBush };

    /// The latest move, and where the animals were before the rabbit's latest.
    struct Turn {
        Cell rabbitWas;
        Cell foxWas;
        Decision decision = {};
        bool isRabbits = false;
        bool didRabbitStay = false; ///< By choice, and not for a bush in its way.
    };

    explicit Hunt(Model start)
        : model_(std::move(start)), last_{model_.rabbit().cell(), model_.fox().cell()} {}

    const Model& model() const { return model_; }
    const Turn& last() const { return last_; }
    Sight sight() const { return sightOf(seatToMove()); }

    void moveRabbit(Decision decision) {
        last_ = {model_.rabbit().cell(), model_.fox().cell(), decision, true, !decision};
        model_.moveRabbit(decision);
    }

    void moveFox(Decision decision) {
        last_.decision = decision;
        last_.isRabbits = false;
        model_.moveFox(decision);
    }

    std::unique_ptr<Match> clone() const override { return std::make_unique<Hunt>(*this); }
    bool isOver() const override { return model_.isOver(); }
    Outcome outcome() const override;
    int moveLimit() const override { return 2 * Game::MAX_RABBIT_STEPS; }
    Seat seatToMove() const override { return model_.isFoxTurn() ? foxSeat : playerSeat; }
    void apply(Action action) override;
    Briefing briefing(Seat seat) const override;
    void observe(Seat seat, std::vector<int>& numbers) const override;

private:
    Sight sightOf(Seat seat) const {
        return seat == foxSeat ? model_.foxsSight() : model_.rabbitsSight();
    }
    Cause cause() const;

    Model model_;
    Turn last_;
};

/// The hunt behind a Match of this game.
inline const Model& modelOf(const Match& match) {
    return static_cast<const Hunt&>(match).model();
}

} // namespace warren::rabbit
