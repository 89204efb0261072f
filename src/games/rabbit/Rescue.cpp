#include "games/rabbit/Rescue.h"

#include "games/rabbit/Hunt.h"

#include <set>

namespace warren::rabbit {
namespace {

class EscapeSearch {
public:
    /// True if the rabbit, whose turn it is, can last to the end. The way is added to `path`.
    bool escapes(const Model& model, std::vector<Move>& path) {
        if (model.isOver())
            return !model.isCaught();
        if (isExhausted() || !tried_.insert(model.position()).second)
            return false;
        // Staying first gives the calmest escape to watch.
        for (Action action = stayAction; action >= 0; --action) {
            const Decision decision = toDecision(action);
            if (decision && model.field().isBush(model.rabbit().cell() + decision.delta()))
                continue;
            const std::size_t length = path.size();
            Model next = model;
            next.moveRabbit(decision);
            path.push_back({action});
            if (!next.isOver())
                path.push_back({toAction(next.moveFox())});
            if (escapes(next, path))
                return true;
            path.resize(length);
        }
        return false;
    }

    bool isExhausted() const { return tried_.size() >= positionLimit; }

private:
    static constexpr std::size_t positionLimit = 100'000;
    std::set<std::pair<std::uint64_t, std::uint64_t>> tried_;
};

} // namespace

Rescue findRescue(const Model& start, const std::vector<Move>& moves) {
    std::vector<Model> turns;
    Model model = start;
    for (const Move& move : moves) {
        if (model.isFoxTurn()) {
            model.moveFox();
        } else {
            turns.push_back(model);
            model.moveRabbit(toDecision(move.action));
        }
    }
    if (!model.isOver())
        turns.push_back(model);

    EscapeSearch search;
    std::reverse(turns.begin(), turns.end());
    for (const Model& turn : turns) {
        const int before = 2 * (turn.stepCount() - start.stepCount());
        std::vector<Move> path(moves.begin(), moves.begin() + before);
        if (search.escapes(turn, path))
            return {Rescue::Verdict::Possible, before, path};
    }
    return {search.isExhausted() ? Rescue::Verdict::TooHard : Rescue::Verdict::Impossible, 0, {}};
}

} // namespace warren::rabbit
