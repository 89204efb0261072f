#pragma once

#include "games/demon/Champion.h"
#include "games/demon/Search.h"

namespace warren::demon {

struct Wanderer {
    Random random;

    Move next(const Notes& /*notes*/) {
        return {Choice{Choice::Beam, allSides[random.randomInt(0, 3)]}.action()};
    }
};

/// A simple built-in player. On first entering a room it asks about every side except the one it
/// came in by, and then explores depth first.
class Asker {
public:
    Move next(const Notes& notes) { return {choose(notes).action()}; }

private:
    Choice choose(const Notes& notes);

    std::vector<std::uint8_t> asked_; ///< For each room, a bit for each side asked about.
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
        return use(Asker());
    return use(AdvisedMind());
}

} // namespace warren::demon
