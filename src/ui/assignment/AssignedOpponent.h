#pragma once

#include "classroom/assignment/Assignment.h"
#include "ui/common/PlayerChoice.h"

namespace warren {

/// Whom an assignment's players face, for a game in the window.
inline OpponentChoice assignedOpponent(const Assignment& assignment, bool confined) {
    const auto id = assignment.batch(Batch::practiceSeed).opponent;
    if (!id)
        return std::nullopt;
    return PlayerChoice{*id, [=](const GameType&, const Cancel& cancel, Tracing) {
                            try {
                                return assignment.buildOpponent(confined, cancel).value();
                            } catch (const OpponentError& error) {
                                // makeOpponent() says whose it is.
                                throw ProgramError(error.cause);
                            }
                        }};
}

} // namespace warren
