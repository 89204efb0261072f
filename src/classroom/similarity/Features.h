#pragma once

#include "classroom/similarity/Statements.h"

namespace warren {

/// One fact about a program that a copy would probably keep.
struct Feature {
    enum class Kind : quint8 {
        /// An expression, or how two statements are related by data, by control or by order.
        Structure,
        // A copy can change its wording, so wording that differs counts for nothing.
        Name,
        Message,
        Word,
        // These are oddities, which independent programs seldom share.
        Comment,
        Number,
        UnusedVariable,
        Mistake,
        Misspelling,
    };

    std::size_t hash;
    Kind kind;
    float weight; ///< How much sharing this feature suggests copying, if nobody else has it.
    CodeRange range;
    /// Identifies the long function that the feature is in, or is 0 if that function is short.
    std::size_t function = 0;
};

/// What the comparison knows about one program.
struct Fingerprint {
    std::vector<Feature> features; ///< Has a feature once for each place where it occurs.
    std::size_t statements = 0;    ///< A hash of the statements, without names, comments or layout.

    /// Throws Cancelled.
    static Fingerprint of(const QList<SourceFile>& files, const Cancel& cancel);
};

/// Returns the features of one file's names, strings, comments, numbers and mistakes.
std::vector<Feature> surfaceFeaturesOf(const SyntaxNode& root, int file,
                                       const Declarations& declared);

} // namespace warren
