#pragma once

#include "games/rabbit/DrivePlanner.h"
#include "games/rabbit/Player.h"

namespace warren::rabbit {

/// The best built-in fox. It estimates where the rabbit is, and drives it towards the edge of the
/// field. It learns about the hunt only through look().
class ChampionFox final : public Player {
public:
    ChampionFox(Game& game, const Entity& self);
    ChampionFox(const ChampionFox&) = delete;
    ChampionFox& operator=(const ChampionFox&) = delete;
    ~ChampionFox() override = default;

    Decision decide() override;

private:
    void makePlan();

    FieldMap map_;
    RabbitTracker tracker_;
    DrivePlanner planner_;
    std::vector<Direction> plan_; ///< The planned steps that remain.
};

} // namespace warren::rabbit
