#include "games/puzzle/Puzzle.h"

#include "games/puzzle/Solver.h"

namespace warren::puzzle {

Puzzle::Puzzle(Level level)
    : level_(std::make_shared<const Level>(std::move(level))), position_(level_->start),
      revealed_(level_->tiles.size()) {}

bool Puzzle::move(Step step) {
    const Cell next = position_.cell + deltaOf(step);
    if (!level_->permits(next))
        return false;
    position_.cell = next;
    revealed_[next] = 1;
    ++moves_;
    toggleFields();
    return true;
}

void Puzzle::toggleFields() {
    position_.fields = level_->toggled(position_.fields, position_.cell);
}

std::vector<Step> Puzzle::walkthrough() const {
    return solve(*level_, position_).value_or(std::vector<Step>());
}

} // namespace warren::puzzle
