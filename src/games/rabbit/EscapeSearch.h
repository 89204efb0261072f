#pragma once

#include "core/Record.h"
#include "games/rabbit/Model.h"

namespace warren::rabbit {

/// Says whether the rabbit had an escape, and what it was.
struct EscapeResult {
    enum class Verdict { Possible, Impossible, TooHard };

    Verdict verdict = Verdict::Impossible;
    int lastChance = 0;      ///< How many moves of the hunt come before the escape branches off.
    std::vector<Move> moves; ///< The whole hunt with the escape, if the verdict is Possible.
};

/// Finds the last point in the hunt from which an all-seeing rabbit could escape the given fox.
/// `start` is the position before any move.
EscapeResult findEscape(const Model& start, const std::vector<Move>& moves);

} // namespace warren::rabbit
