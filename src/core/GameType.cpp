#include "core/GameType.h"

#include "core/InputError.h"

namespace warren {

void GameType::checkSize(Size size) const {
    if (std::min(size.rows, size.columns) < info_.minSide ||
        std::max(size.rows, size.columns) > info_.maxSide)
        throw InputError(Text::tr("The size of %1 must be from %2x%2 to %3x%3, not %4.")
                             .arg(info_.title)
                             .arg(info_.minSide)
                             .arg(info_.maxSide)
                             .arg(sizeText(size)));
}

Referee GameType::referee(std::unique_ptr<Match> start, std::unique_ptr<Agent> player,
                          Record record, Referee::Keeps keeps,
                          std::unique_ptr<Agent> opponent) const {
    Referee::Agents agents;
    agents.push_back(std::move(player));
    if (opponent)
        agents.push_back(std::move(opponent));
    for (auto seat = static_cast<Seat>(agents.size()); seat < info_.seats.size(); ++seat)
        agents.push_back(given(seat, *start));
    return {std::move(start), std::move(agents), std::move(record), keeps};
}

Outcome GameType::playBuiltIn(int player, std::unique_ptr<Match> start) const {
    auto agent = builtIn(player, *start);
    Referee game = referee(std::move(start), std::move(agent), {}, Referee::Keeps::Moves);
    game.playOut();
    return game.match().outcome();
}

} // namespace warren
