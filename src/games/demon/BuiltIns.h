#pragma once

#include "games/demon/Asker.h"
#include "games/demon/Champion.h"
#include "games/demon/Search.h"

namespace warren::demon {

struct Wanderer {
    Random random;

    Move next(const Notes& /*notes*/) {
        return {Choice{Choice::Beam, allSides[random.randomInt(0, 3)]}.action()};
    }
};

struct AskingMind {
    Asker asker = {};

    Move next(const Notes& notes) { return {asker.next(notes).action()}; }
};

/// Takes all the champion's advice, and then asks for more.
struct AdvisedMind {
    std::vector<Advice> advice = {};
    std::size_t taken = 0;

    Move next(const Notes& notes) {
        if (taken == advice.size()) {
            advice = advise(notes);
            taken = 0;
        }
        return {advice.at(taken++).choice.action()};
    }
};

inline QStringList builtInNames() {
    return {"random", "asker", "champion"};
}

/// Calls `use` with the built-in player at index `player` of builtInNames().
template <typename Use>
auto withMind(int player, const Match& match, Use use) {
    if (player == 0)
        return use(Wanderer{Random(match.briefing(playerSeat).generator)});
    if (player == 1)
        return use(AskingMind());
    return use(AdvisedMind());
}

} // namespace warren::demon
