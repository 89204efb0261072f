#include "classroom/league/PairResult.h"

#include "games/Catalog.h"
#include "games/rabbit/Hunt.h"
#include "programs/ComputerPlayer.h"

namespace warren {
namespace {

int closeCallsIn(const Record& record) {
    constexpr int closeBy = 2;
    const std::unique_ptr<Match> hunt = catalog::start(record.board);
    int calls = 0;
    for (const Move& move : record.moves) {
        hunt->apply(move.action);
        const rabbit::Model& model = rabbit::modelOf(*hunt);
        if (!model.isFoxTurn() && model.fox().cell().distanceTo(model.rabbit().cell()) <= closeBy)
            ++calls;
    }
    return calls;
}

} // namespace

Record PairResult::recordOf(int index, const League& league, League::Pair pair) const {
    const League::Entrant& rabbit = league.entrants(League::Rabbits)[pair[League::Rabbits]];
    const League::Entrant& fox = league.entrants(League::Foxes)[pair[League::Foxes]];
    const Board board = league.batch().boardOf(index);
    // Two built-in players always play the same, so their moves are not kept.
    if (!rabbit.source && !fox.source)
        return ComputerPlayer(League::gameOf(League::Rabbits), pair[League::Rabbits])
            .facing(ComputerPlayer(League::gameOf(League::Foxes), pair[League::Foxes]))
            .play(board);
    const auto idOf = [](const League::Entrant& entrant) {
        return entrant.source ? PlayerId::program(entrant.name) : PlayerId::builtIn(entrant.name);
    };
    const PlayedGame& played = listed.at(index);
    Record record{board, idOf(rabbit), played.kept.moves()};
    record.fault = played.fault;
    if (fox.name != league.batch().game->info().defaultOpponent)
        record.opponent = idOf(fox);
    record.opponentFault = played.opponentFault;
    return record;
}

std::vector<Record> PairResult::closest(int count, const League& league, League::Pair pair) const {
    struct Candidate {
        std::pair<int, int> closeness;
        bool isEscape;
        Record record;
    };
    std::vector<Candidate> all;
    for (int index = 0; index < std::ssize(listed); ++index) {
        const PlayedGame& played = listed[index];
        if (played.fault || played.opponentFault)
            continue;
        const Record record = recordOf(index, league, pair);
        all.push_back({{closeCallsIn(record), played.outcome.steps}, played.outcome.won, record});
    }
    std::ranges::stable_sort(all, std::greater(), &Candidate::closeness);
    const auto other = std::ranges::find_if(
        all, [&](const Candidate& hunt) { return hunt.isEscape != all[0].isEscape; });
    if (count > 1 && other != all.end() && other - all.begin() >= count)
        std::swap(all[count - 1], *other);
    std::vector<Record> chosen;
    for (auto index = std::min<qsizetype>(count, std::ssize(all)); index-- > 0;)
        chosen.push_back(all[index].record);
    return chosen;
}

} // namespace warren
