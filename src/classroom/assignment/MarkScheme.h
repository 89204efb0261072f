#pragma once

#include "grading/handout/Checklist.h"

#include <cmath>

namespace warren {

/// How what was measured of a student's work becomes a mark.
struct MarkScheme {
    /// How a batch of games earns points. Old settings store these by number.
    enum class Scale {
        Percent,    ///< By the share of the games won.
        SquareRoot, ///< By the square root of that share, as Temple University marks Rabbit Hunt.
        Efficiency, ///< By Totals::meanEfficiency().
    };
    static constexpr double leastPoints = 0.01;
    static constexpr double mostPoints = 1e6;

    double points = 100; ///< Full marks.
    Scale scale = Scale::Percent;
    Weights weights = {};   ///< How much each of a handout's requirements counts.
    double latePenalty = 0; ///< The percentage of `points` that each day late costs.

    /// Returns the word for each Scale, as files and the command line spell it.
    static QStringList scaleWords() { return {"percent", "sqrt", "efficiency"}; }
};

/// Formats a number of points with at most two decimals, and no trailing zeros.
inline QString pointsText(double points) {
    return QString::number(std::round(points * 100) / 100, 'g', 12);
}

} // namespace warren
