#include "games/rabbit/EscapeSearch.h"

#include "games/rabbit/Animal.h"

#include <set>

namespace warren::rabbit {
namespace {

/// A position in a hunt, together with the given fox's internal state.
template <typename Hunter>
struct SearchState {
    Model model;
    Hunter fox;

    Move moveFox() {
        const Decision decision = fox.decide(model.foxsSight());
        model.moveFox(decision);
        return {toAction(decision)};
    }

    /// Two states of one hunt, on the rabbit's turn, have equal keys if they have the same future.
    std::pair<std::uint64_t, Seed> key() const {
        const Size size = model.field().size();
        std::uint64_t packed = model.stepCount();
        for (const int part : {size.indexOf(model.rabbit().cell()),
                               size.indexOf(model.fox().cell()), fox.mind().stateOfMind()})
            packed = packed << 17 | static_cast<std::uint64_t>(part);
        return {packed, fox.game().generator().continuation()};
    }
};

class EscapeSearch {
public:
    /// Returns whether the rabbit, which is to move, can survive, and appends the moves to `path`.
    template <typename Hunter>
    bool escapes(const SearchState<Hunter>& from, std::vector<Move>& path) {
        const Model& model = from.model;
        if (model.isOver())
            return !model.isCaught();
        if (isExhausted() || !tried_.insert(from.key()).second)
            return false;
        // Staying first gives the calmest escape to watch.
        for (Action action = stayAction; action >= 0; --action) {
            const Decision decision = toDecision(action);
            if (decision && model.field().isBush(model.rabbit().cell() + decision.delta()))
                continue;
            const std::size_t length = path.size();
            SearchState next = from;
            next.model.moveRabbit(decision);
            path.push_back({action});
            if (!next.model.isOver())
                path.push_back(next.moveFox());
            if (escapes(next, path))
                return true;
            path.resize(length);
        }
        return false;
    }

    bool isExhausted() const { return tried_.size() >= positionLimit; }

private:
    static constexpr std::size_t positionLimit = 100'000;
    std::set<std::pair<std::uint64_t, Seed>> tried_;
};

template <typename Hunter>
EscapeResult findLastEscape(SearchState<Hunter> now, const std::vector<Move>& moves) {
    std::vector<SearchState<Hunter>> turns;
    for (const Move& move : moves) {
        if (now.model.isFoxTurn()) {
            now.moveFox();
        } else {
            turns.push_back(now);
            now.model.moveRabbit(toDecision(move.action));
        }
    }
    if (!now.model.isOver())
        turns.push_back(now);

    EscapeSearch search;
    for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
        const int before = 2 * turn->model.stepCount();
        std::vector<Move> path(moves.begin(), moves.begin() + before);
        if (search.escapes(*turn, path))
            return {EscapeResult::Verdict::Possible, before, path};
    }
    return {search.isExhausted() ? EscapeResult::Verdict::TooHard
                                 : EscapeResult::Verdict::Impossible,
            0,
            {}};
}

} // namespace

EscapeResult findEscape(const Model& start, const std::vector<Move>& moves) {
    return withGivenFox(start, [&](auto fox) {
        return findLastEscape(SearchState<decltype(fox)>{start, fox}, moves);
    });
}

} // namespace warren::rabbit
