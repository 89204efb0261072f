#pragma once

#include "classroom/assignment/Rubric.h"
#include "grading/batch/Batch.h"
#include "grading/handout/Checklist.h"

#include <QDateTime>
#include <QRegularExpression>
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
    static constexpr double leastFullMarksAt = 1;

    double points = 100; ///< Full marks.
    Scale scale = Scale::Percent;
    Weights weights = {};   ///< How much each of a handout's requirements counts.
    double latePenalty = 0; ///< The percentage of `points` that each day late costs.
    /// The percentage of games won, or the efficiency, that earns full marks. By default that is
    /// every game, or the efficiency of the best built-in player that knows only what a student's
    /// does.
    std::optional<double> fullMarksAt = {};
    /// The percentage of its mark that a player loses if it fails on boards of other sizes.
    double sizePenalty = 20;
    QDateTime due = {}; ///< Has an offset from UTC; invalid if there is no due date.
    /// The learning system takes the late penalty off, so Warren must not.
    bool isPenaltyBySystem = false;
    Rubric rubric = {};

    /// Returns the part of full marks that a Result earns.
    double automaticPoints() const { return points - rubric.points; }
    /// Returns the scheme for work that no teacher will judge, such as a student's own grade.
    MarkScheme automaticPart() const {
        MarkScheme part = *this;
        part.points = automaticPoints();
        part.rubric = {};
        return part;
    }

    /// Returns whether Warren itself takes points off late work.
    bool penalisesLateness() const { return latePenalty > 0 && !isPenaltyBySystem; }

    /// Sets the scale. A figure for full marks means nothing on another scale, and is forgotten.
    void setScale(Scale next) {
        if (std::exchange(scale, next) != next)
            fullMarksAt.reset();
    }
    /// Returns what must be measured besides the wins.
    Batch::Efficiency measures() const {
        return scale != Scale::Efficiency ? Batch::Efficiency::None
               : fullMarksAt              ? Batch::Efficiency::Own
                                          : Batch::Efficiency::OwnAndFairBest;
    }
    /// Returns the highest mark that makes sense: full marks, and half as much again of extra
    /// credit.
    double highestMark() const { return 1.5 * points; }
    /// Reads a mark as a teacher types it. Returns nullopt unless it is from 0 to highestMark().
    std::optional<double> readMark(QString text) const {
        static const QRegularExpression form(R"(^(\d+\.?\d{0,2}|\.\d{1,2})$)");
        text = text.trimmed().replace(',', '.');
        return form.match(text).hasMatch() && text.toDouble() <= highestMark()
                   ? std::optional(text.toDouble())
                   : std::nullopt;
    }
    /// Returns the word for each Scale, as files and the command line spell it.
    static QStringList scaleWords() { return {"percent", "sqrt", "efficiency"}; }
    /// Returns the words for who takes off the late penalty, indexed by `isPenaltyBySystem`.
    static QStringList penaltyByWords() { return {"warren", "system"}; }
};

/// Rounds a number of points to two decimals.
inline double toCents(double points) {
    return std::round(points * 100) / 100;
}

/// Formats a number of points with at most two decimals, and no trailing zeros.
inline QString pointsText(double points) {
    return QString::number(toCents(points), 'g', 12);
}

} // namespace warren
