#pragma once

#include "core/Record.h"
#include "games/rabbit/Model.h"

namespace warren::rabbit {

/// The answer to "could it have been saved?"
struct EscapeResult {
    enum class Verdict { Possible, Impossible, TooHard };

    Verdict verdict = Verdict::Impossible;
    int lastChance = 0;      ///< How many moves of the hunt come before the escape branches off.
    std::vector<Move> moves; ///< The whole hunt with the escape, if it is Possible.
};

/// Searches the rabbit's moves against the given fox, with everything in view, for the last point
/// of the hunt from which it could escape. `start` is the field before any move.
EscapeResult findEscape(const Model& start, const std::vector<Move>& moves);

} // namespace warren::rabbit
