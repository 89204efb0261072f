#pragma once

#include "classroom/assignment/Assignment.h"
#include "ui/common/PlayerChoice.h"

namespace warren {

/// Returns the opponent that an assignment's players face, for a game in the window.
inline OpponentChoice assignedOpponent(const PlayerTask& task, bool confined) {
    const auto id = task.batch(Batch::practiceSeed).opponent;
    if (!id)
        return std::nullopt;
    return PlayerChoice{*id, [=](const GameType&, const Cancel& cancel, Tracing) {
                            try {
                                return task.buildOpponent(confined, cancel).value();
                            } catch (const OpponentError& error) {
                                // makeOpponent() blames the opponent again.
                                throw ProgramError(error.cause);
                            }
                        }};
}

} // namespace warren
