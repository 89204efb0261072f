#pragma once

#include "classroom/assignment/Assignment.h"
#include "ui/common/PlayerChoice.h"

namespace warren {

/// An assignment to write a player, as the editor and the Grade panel need it.
struct CodeTerms {
    Assignment assignment;
    OpponentChoice opponent = {};

    bool isFor(const GameType& game) const {
        return assignment.info().game->info().family == game.info().family;
    }
};

} // namespace warren
