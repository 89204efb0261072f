#include "games/demon/Search.h"

#include "core/Seeds.h"

namespace warren::demon {

void Search::apply(Action action) {
    const int before = model_.player().getScore();
    const int from = model_.notes().here();
    const Choice choice = Choice::fromAction(action);
    const bool answer = model_.choose(choice);
    last_ = {choice, answer, model_.player().getScore() - before, from, model_.notes().here()};
    ++steps_;
}

Briefing Search::briefing(Seat /*seat*/) const {
    return {model_.maze().grid, playersGenerator(seed_).continuation(), {}};
}

void Search::observe(Seat /*seat*/, std::vector<int>& numbers) const {
    numbers.insert(numbers.end(),
                   {last_ && last_->answer, model_.player().getScore(), model_.notes().here() + 1});
}

} // namespace warren::demon
