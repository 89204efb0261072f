#include "games/demon/Search.h"

#include "core/Text.h"
#include "games/demon/Asker.h"
#include "games/demon/Champion.h"
#include "games/demon/MazeText.h"

namespace warren::demon {

QString replyTo(Choice choice, bool answer) {
    return (choice.kind == Choice::Ask ? Text::tr("Ask %1: %2") : Text::tr("Beam %1: %2"))
        .arg(nameOf(choice.side), answer ? "true" : "false");
}

Outcome Search::outcome() const {
    Outcome outcome;
    outcome.won = isOver();
    outcome.steps = static_cast<int>(history_.size());
    outcome.cost = model_.player().getScore();
    return outcome;
}

void Search::apply(Action action) {
    const int before = model_.player().getScore();
    const int from = model_.notes().here();
    const Choice choice = Choice::fromAction(action);
    const bool answer = model_.choose(choice);
    history_.push_back(
        {choice, answer, model_.player().getScore() - before, from, model_.notes().here()});
}

void Search::playBuiltIn(int player, std::vector<Move>* moves) {
    enum { RandomPlayer, AskerPlayer };
    const auto canAct = [&] { return !isOver() && std::ssize(history_) < moveLimit(); };
    const auto act = [&](Choice choice) {
        if (!canAct())
            return;
        apply(choice.action());
        if (moves != nullptr)
            moves->push_back({choice.action()});
    };
    Random random = playersGenerator(seed_);
    Asker asker;
    while (canAct()) {
        if (player == RandomPlayer)
            act({Choice::Beam, allSides[random.randomInt(0, 3)]});
        else if (player == AskerPlayer)
            act(asker.next(model_.notes()));
        else
            for (const Advice& advice : advise(model_.notes()))
                act(advice.choice);
    }
}

Briefing Search::briefing() const {
    return {model_.maze().grid, playersGenerator(seed_).continuation(), {}};
}

void Search::observe(std::vector<int>& numbers) const {
    numbers.insert(numbers.end(), {!history_.empty() && history_.back().answer,
                                   model_.player().getScore(), model_.notes().here() + 1});
}

QString Search::Entry::text() const {
    const QString side = nameOf(choice.side);
    if (choice.kind == Choice::Ask)
        return (answer ? Text::tr("Asked %1: a door. Cost %2.")
                       : Text::tr("Asked %1: a wall. Cost %2."))
            .arg(side)
            .arg(cost);
    return answer ? Text::tr("Beamed %1 to room %2. Free.").arg(side).arg(to + 1)
                  : Text::tr("Beamed %1 into a wall. Cost %2.").arg(side).arg(cost);
}

QString Search::narration() const {
    return history_.empty() ? Text::tr("In room 1. The demon is somewhere else.")
                            : history_.back().text();
}

QString Search::summary() const {
    return (isOver() ? Text::tr("Found the demon. Score: %1")
                     : Text::tr("The demon is not found. Score: %1"))
        .arg(model_.player().getScore());
}

QJsonObject Search::details(const std::vector<Move>& moves) const {
    Search search = *this;
    for (const Move& move : moves)
        search.apply(move.action);
    return {{"cost", search.outcome().cost}};
}

QString Search::levelBody() const {
    return writeMaze(model_.maze());
}

} // namespace warren::demon
