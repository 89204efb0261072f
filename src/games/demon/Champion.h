#pragma once

#include "games/demon/Notes.h"

namespace warren::demon {

/// One choice of the champion, with why it makes it.
struct Advice {
    enum class Reason { Travel, KnownDoor, Deduced, GoodOdds, PoorOdds };

    Choice choice;
    Reason reason = Reason::Travel;
    double odds = 1; ///< Of a door to a new room.
    int room = 0;    ///< Where the side worth trying is.

    /// The advice as a hint for a person.
    QString text() const;
};

/// What the champion does next: any free travel, then one try of the likeliest side.
/// It is never empty while the demon can be reached.
std::vector<Advice> advise(const Notes& notes);

} // namespace warren::demon
