#pragma once

#include "grading/batch/Grade.h"

namespace warren {

/// How a grade becomes a mark.
struct Marking {
    /// Settings keep these by number.
    enum class Scale {
        Percent,    ///< The share of games won.
        SquareRoot, ///< Ten times the square root of the whole percentage, as Temple University
                    ///< marks it.
        Efficiency, ///< Totals::meanEfficiency(), which the batch must have measured.
    };

    double points = 100;
    Scale scale = Scale::Percent;

    /// To two decimal places.
    double markOf(const Grade& grade) const;
};

/// A seed gives a grade's games away, and so do their IDs.
enum class Seeds { Shown, Hidden };

/// As in "the fox champion". Empty where it goes without saying, as the given fox does.
QString opponentOf(const GameType& game, const std::optional<PlayerId>& opponent);
/// The player's name, and then that.
QString sidesOf(const GameType& game, const QString& player,
                const std::optional<PlayerId>& opponent);
/// The one sentence that gives the result.
QString headlineOf(const Grade& grade);
/// What is wrong with the program, a sentence each.
QStringList warningsOf(const Grade& grade);
/// The result at each other size, a line each.
QStringList checksOf(const Grade& grade, Seeds seeds = Seeds::Shown);
QString verdictOf(const Comparison& comparison);
/// A lost game's ID and why it was lost.
QString describe(const Grade& grade, const Loss& loss, Seeds seeds = Seeds::Shown);

/// With no marking, it gives no mark.
QString toText(const ComparedGrade& grading, const std::optional<Marking>& marking,
               Seeds seeds = Seeds::Shown);

QJsonObject toJson(const ComparedGrade& grading, const Marking& marking);
/// As toJson(), with the moves of the listed losses.
QJsonObject toStoredJson(const Grade& grade);
/// Reads back what either wrote of a grade of `batch`: all but the histogram and the map.
Grade gradeFromJson(const QJsonObject& json, const Batch& batch);

} // namespace warren
