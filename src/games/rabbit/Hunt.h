#pragma once

#include "core/Match.h"
#include "games/rabbit/Model.h"

namespace warren::rabbit {

/// The animal that has the player's seat.
enum class Side { Rabbit, Fox };

constexpr Action stayAction = Direction::NUM_DIRECTIONS;

inline Action toAction(Decision decision) {
    return decision.index();
}

inline Decision toDecision(Action action) {
    return action >= stayAction ? Decision() : Direction(action);
}

/// Adapts Model to Match, with either animal in the player's seat. Move::note holds packed Looks.
/// Outcome::figure is the index of the rabbit's cell inside the ring, from the north-west.
class Hunt final : public Match {
public:
    enum Cause { RanIntoFox, Cornered, HoppedWithinReach, Unseen, StoodStill, HitBush };
    /// The best chance that the fox has had on its own turn, reported as the cause of a fox's loss.
    enum Chance { NeverSaw, Saw, HadWithinReach };

    /// The latest move, and the animals' cells before the rabbit's latest move.
    struct Turn {
        Cell rabbitWas;
        Cell foxWas;
        Decision decision = {};
        bool isRabbits = false;
        bool didRabbitStay = false; ///< The rabbit chose to stay, and was not blocked by a bush.
    };

    explicit Hunt(Model start, Side side = Side::Rabbit)
        : model_(std::move(start)), last_{model_.rabbit().cell(), model_.fox().cell()},
          side_(side) {}

    const Model& model() const { return model_; }
    const Turn& last() const { return last_; }
    Side side() const { return side_; }
    /// Returns whether the opponent has failed. model().isOver() does not reflect a forfeit.
    bool isForfeited() const { return isForfeited_; }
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
    bool isOver() const override { return model_.isOver() || isForfeited_; }
    Outcome outcome() const override;
    int moveLimit() const override { return 2 * Game::MAX_RABBIT_STEPS; }
    Seat seatToMove() const override {
        return model_.isFoxTurn() == isFox(playerSeat) ? playerSeat : opponentSeat;
    }
    void apply(Action action) override;
    Briefing briefing(Seat seat) const override;
    void observe(Seat seat, std::vector<int>& numbers) const override;

private:
    bool isFox(Seat seat) const { return (seat == playerSeat) == (side_ == Side::Fox); }
    Sight sightOf(Seat seat) const {
        return isFox(seat) ? model_.foxsSight() : model_.rabbitsSight();
    }
    Cause cause() const;

    Model model_;
    Turn last_;
    Side side_;
    Chance chance_ = NeverSaw; ///< Tracked only when the fox is the player.
    bool isForfeited_ = false;
};

/// `match` must be a Hunt.
inline const Model& modelOf(const Match& match) {
    return static_cast<const Hunt&>(match).model();
}

} // namespace warren::rabbit
