#include "games/puzzle/Walk.h"

#include "core/Text.h"
#include "games/puzzle/Explorer.h"
#include "games/puzzle/Solver.h"

namespace warren::puzzle {

Walk::Walk(Level level, Seed seed)
    : puzzle_(std::move(level)), seed_(seed), par_(parOf(puzzle_.level())) {}

Outcome Walk::outcome() const {
    Outcome outcome;
    outcome.won = puzzle_.isSolved();
    outcome.steps = puzzle_.moveCount();
    outcome.par = par_;
    return outcome;
}

void Walk::apply(Action action) {
    last_ = static_cast<Step>(action);
    refused_ = !puzzle_.move(*last_);
}

void Walk::playBuiltIn(int player, std::vector<Move>* moves) {
    enum { RandomPlayer, ExplorerPlayer };
    Random random = playersGenerator(seed_);
    std::vector<Step> plan;
    std::size_t next = 0;
    for (int made = 0; made < moveLimit() && !isOver(); ++made) {
        if (player != RandomPlayer && next == plan.size()) {
            plan = player == ExplorerPlayer ? explore(puzzle_) : puzzle_.walkthrough();
            next = 0;
        }
        const Action action = player == RandomPlayer ? random.randomInt(0, 3) : plan.at(next++);
        apply(action);
        if (moves != nullptr)
            moves->push_back({action});
    }
}

Briefing Walk::briefing() const {
    const Level& level = puzzle_.level();
    return {level.tiles.size(),
            playersGenerator(seed_).continuation(),
            {level.door.column, level.door.row}};
}

void Walk::observe(std::vector<int>& numbers) const {
    numbers.insert(numbers.end(), {last_ && !refused_, puzzle_.getX(), puzzle_.getY(),
                                   puzzle_.isRedOn(), puzzle_.isYellowOn()});
}

QString Walk::narration() const {
    if (last_ && refused_)
        return Text::tr("Moving %1 is not permitted.").arg(nameOf(*last_));
    return Text::tr("At (%1, %2). The frame is %3.")
        .arg(puzzle_.getX())
        .arg(puzzle_.getY())
        .arg(frameColour(puzzle_.position().fields));
}

QString Walk::summary() const {
    return (isOver() ? Text::tr("Solved in %1 moves") : Text::tr("Not solved after %1 moves"))
        .arg(puzzle_.moveCount());
}

QJsonObject Walk::details(const std::vector<Move>& /*moves*/) const {
    return {{"par", par_}};
}

} // namespace warren::puzzle
