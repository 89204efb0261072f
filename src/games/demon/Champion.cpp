#include "games/demon/Champion.h"

#include "core/Text.h"
#include "games/demon/Odds.h"

namespace warren::demon {
namespace {

/// Travel is free but counts towards the action limit, so the search prefers nearby rooms.
constexpr std::size_t roomsToConsider = 32;
constexpr double goodEnoughOdds = 0.3;
/// Asking costs 1 and a blind beam 3 times the chance of a wall.
constexpr double blindBeamOdds = 1 - double{Player::askCost} / Player::wallCost;

Advice likeliestSide(const Notes& notes) {
    const Odds odds(notes);
    Advice best;
    best.odds = 0;
    std::vector<int> queue{notes.here()};
    std::vector<bool> seen(notes.roomCount());
    seen[notes.here()] = true;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        if (best.odds == 1 || (head >= roomsToConsider && best.odds > goodEnoughOdds))
            break;
        const int room = queue[head];
        for (const Side side : allSides) {
            if (const double chance = odds.ofNewRoom(room, side); chance > best.odds) {
                best.odds = chance;
                best.room = room;
                best.choice.side = side;
            }
            if (const int beyond = notes[room].leadsTo[side]; beyond != noRoom && !seen[beyond]) {
                seen[beyond] = true;
                queue.push_back(beyond);
            }
        }
    }
    return best;
}

} // namespace

std::vector<Advice> advise(const Notes& notes) {
    Advice best = likeliestSide(notes);
    best.choice.kind = best.odds > blindBeamOdds ? Choice::Beam : Choice::Ask;
    best.reason = notes[best.room].walls[best.choice.side] == Notes::Wall::Door
                      ? Advice::Reason::KnownDoor
                  : best.odds == 1            ? Advice::Reason::Deduced
                  : best.odds > blindBeamOdds ? Advice::Reason::GoodOdds
                                              : Advice::Reason::PoorOdds;
    std::vector<Advice> plan;
    for (const Side side : notes.wayTo(best.room).value_or(std::vector<Side>()))
        plan.push_back({{Choice::Beam, side}, Advice::Reason::Travel, best.odds, best.room});
    plan.push_back(best);
    return plan;
}

QString Advice::text() const {
    const QString side = nameOf(choice.side);
    const int chance = qRound(odds * 100);
    switch (reason) {
    case Reason::Travel:
        return Text::tr("Beam %1, towards room %2: the way is free, and that room has the best "
                        "side left to try.")
            .arg(side)
            .arg(room + 1);
    case Reason::KnownDoor:
        return Text::tr("Beam %1: you know that there is a door, so it is free.").arg(side);
    case Reason::Deduced:
        return Text::tr("Beam %1: there must be a door, as no other way leads to the rooms beyond.")
            .arg(side);
    case Reason::GoodOdds:
        return Text::tr("Beam %1 without asking. The chance of a door is about %2%, so asking "
                        "would usually waste a point.")
            .arg(side)
            .arg(chance);
    case Reason::PoorOdds:
        break;
    }
    return Text::tr("Ask %1 first. The chance of a door to a new room is only about %2%, and a "
                    "wall costs 3.")
        .arg(side)
        .arg(chance);
}

} // namespace warren::demon
