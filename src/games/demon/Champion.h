#pragma once

#include "games/demon/Notes.h"

namespace warren::demon {

/// One choice of the champion, with the reason for it.
struct Advice {
    enum class Reason { Travel, KnownDoor, Deduced, GoodOdds, PoorOdds };

    Choice choice;
    Reason reason = Reason::Travel;
    double odds = 1; ///< The chance of a door to a new room.
    int room = 0;    ///< The room that has the side worth trying.

    /// Returns the advice as a hint for a person.
    QString text() const;
};

/// Returns the champion's next choices: any free travel, then one try of the likeliest side. The
/// list is never empty while the demon can be reached.
std::vector<Advice> advise(const Notes& notes);

} // namespace warren::demon
