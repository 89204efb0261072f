#pragma once

#include "classroom/similarity/Similarity.h"

namespace warren {

/// What two students' programs share, for the teacher to judge. Finding it parses both programs.
struct Evidence {
    /// The same thing in the first student's code and in the second's.
    using Match = std::array<CodeRange, 2>;

    /// Something that the two share and that few others have.
    struct Clue {
        Feature::Kind kind;
        Match match;
        QString quote;
        int others; ///< How many other students have the same.

        /// Returns what was found, as in "The same comment".
        QString label() const;
        /// Returns the label, the quote and who else has the same.
        QString text() const;
    };

    /// For each of the two students, the statements that have a match in the other's code.
    std::array<std::vector<Match>, 2> passages;
    std::vector<Clue> clues; ///< The few strongest, in order.

    static Evidence of(const Similarity& similarity, const Similarity::Pair& pair);
};

} // namespace warren
