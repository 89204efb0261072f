#include "games/demon/BuiltIns.h"

#include "games/demon/Asker.h"
#include "games/demon/Champion.h"

namespace warren::demon {
namespace {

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

template <typename Use>
auto withMind(int player, const Match& match, Use use) {
    if (player == 0)
        return use(Wanderer{Random(match.briefing(playerSeat).generator)});
    if (player == 1)
        return use(AskingMind());
    return use(AdvisedMind());
}

} // namespace

QStringList builtInNames() {
    return {"random", "asker", "champion"};
}

std::unique_ptr<Agent> builtInPlayer(int player, const Match& match) {
    return withMind(player, match, [](auto mind) -> std::unique_ptr<Agent> {
        return std::make_unique<BuiltInAgent<Search, decltype(mind)>>(std::move(mind));
    });
}

void playOut(int player, Search& match) {
    withMind(player, match, [&](auto mind) { playAlone(match, std::move(mind)); });
}

} // namespace warren::demon
