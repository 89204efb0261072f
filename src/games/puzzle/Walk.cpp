#include "games/puzzle/Walk.h"

#include "core/Seeds.h"
#include "games/puzzle/Solver.h"

namespace warren::puzzle {

Walk::Walk(Level level, Seed seed)
    : puzzle_(std::move(level)), seed_(seed), par_(parOf(puzzle_.level())) {}

void Walk::apply(Action action) {
    last_ = static_cast<Step>(action);
    ++tries_;
    refused_ = !puzzle_.move(*last_);
}

Briefing Walk::briefing(Seat /*seat*/) const {
    const Level& level = puzzle_.level();
    return {level.tiles.size(),
            playersGenerator(seed_).continuation(),
            {level.door.column, level.door.row}};
}

void Walk::observe(Seat /*seat*/, std::vector<int>& numbers) const {
    numbers.insert(numbers.end(), {last_ && !refused_, puzzle_.getX(), puzzle_.getY(),
                                   puzzle_.isRedOn(), puzzle_.isYellowOn()});
}

} // namespace warren::puzzle
