#pragma once

#include "core/Match.h"
#include "games/rabbit/Model.h"

namespace warren::rabbit {

constexpr Action stayAction = Direction::NUM_DIRECTIONS;

inline Action toAction(Decision decision) {
    return decision.index();
}

inline Decision toDecision(Action action) {
    return action == stayAction ? Decision() : Direction(action);
}

/// A direction's name for people to read.
QString nameOf(Direction direction);

/// A Model as a Match.
class Hunt final : public Match {
public:
    enum Cause { RanIntoFox, AtEdge, InOpen, Unseen };

    explicit Hunt(Field field) : model_(std::move(field)), rabbitWas_(model_.rabbit().cell()) {}

    const Model& model() const { return model_; }

    std::unique_ptr<Match> clone() const override { return std::make_unique<Hunt>(*this); }
    bool isOver() const override { return model_.isOver(); }
    Outcome outcome() const override;
    int moveLimit() const override { return 2 * Game::MAX_RABBIT_STEPS; }
    bool rulesMoveNext() const override { return model_.isFoxTurn(); }
    Move moveByRules() override;
    void apply(Action action) override;
    void playBuiltIn(int player, std::vector<Move>* moves) override;
    Briefing briefing() const override;
    void observe(std::vector<int>& numbers) const override;
    QString narration() const override;
    QString summary() const override;
    QJsonObject details(const std::vector<Move>& moves) const override;
    QString levelBody() const override;

private:
    template <typename Mind>
    void playOut(Mind mind, std::vector<Move>* moves);
    void moveRabbit(Decision decision);
    Cause cause() const;

    Model model_;
    // The last turn, kept to tell what happened.
    Cell rabbitWas_;
    Cell foxWas_;
    Decision decision_;
    bool rabbitMovedLast_ = false;
};

/// The hunt behind a Match of this game.
inline const Model& modelOf(const Match& match) {
    return static_cast<const Hunt&>(match).model();
}

} // namespace warren::rabbit
