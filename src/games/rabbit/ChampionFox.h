#pragma once

#include "games/rabbit/DrivePlanner.h"
#include "games/rabbit/Player.h"

namespace warren::rabbit {

/// The best built-in fox. It keeps odds on where the rabbit is, and drives the likely rabbits
/// against the hedge. It learns about the hunt only through look().
class ChampionFox final : public Player {
public:
    ChampionFox(Game& game, const Entity& self);
    ChampionFox(const ChampionFox&) = delete;
    ChampionFox& operator=(const ChampionFox&) = delete;
    ~ChampionFox() override = default;

    Decision decide() override;

private:
    std::optional<Cell> lookAround();
    void makePlan();

    FieldMap map_;
    RabbitTracker tracker_;
    DrivePlanner planner_;
    std::vector<Direction> plan_; ///< The steps that it means to take next.
};

} // namespace warren::rabbit
