#include "games/rabbit/ChampionFox.h"

namespace warren::rabbit {
namespace {

// Raising either of these catches a few more rabbits, and takes proportionally longer.
constexpr int sampleSize = 64;
constexpr int stepsPlanned = 8;
/// The last steps of a plan have the least lookahead, so the fox replans before reaching them.
constexpr std::size_t stepsFollowed = 6;

} // namespace

ChampionFox::ChampionFox(Game& game, const Entity& self)
    : Player(game, self), map_({game.getRowCount(), game.getColumnCount()}), tracker_(map_),
      planner_(map_) {}

Decision ChampionFox::decide() {
    const Cell here = getSelf().cell();
    const std::optional<Cell> rabbit =
        map_.lookAround(here, [this](Direction way) { return look(way); });
    if (rabbit && rabbit->distanceTo(here) == 1)
        return lineBetween(here, *rabbit);
    tracker_.update(here, rabbit);
    if (rabbit || plan_.empty() || !canMove(plan_.front()))
        makePlan();
    if (plan_.empty())
        return stay;
    const Direction step = plan_.front();
    plan_.erase(plan_.begin());
    return step;
}

void ChampionFox::makePlan() {
    // The fox has one step fewer than the rabbit, and needs its last one for the catch itself.
    const int stepsLeft = Game::MAX_RABBIT_STEPS - 2 - getStepCount();
    plan_ = planner_.plan(getSelf().cell(), tracker_.sample(sampleSize, getGame()),
                          std::clamp(stepsLeft, 1, stepsPlanned));
    plan_.resize(std::min(plan_.size(), stepsFollowed));
}

} // namespace warren::rabbit
