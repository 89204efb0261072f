#pragma once

#include "grading/batch/Grade.h"

namespace warren {

/// How wins become a mark.
struct Marking {
    double points = 100;
    /// Ten times the square root of the whole percentage, as Temple University marks it.
    bool squareRoot = false;

    /// To two decimal places.
    double markOf(const Grade& grade) const;
};

/// The one sentence that gives the result.
QString headlineOf(const Grade& grade);
/// What is wrong with the program, a sentence each.
QStringList warningsOf(const Grade& grade);
/// The result at each other size, a line each.
QStringList checksOf(const Grade& grade);
QString verdictOf(const Comparison& comparison);
/// A lost game's ID and why it was lost.
QString describe(const Grade& grade, const Loss& loss);

QString toText(const Grading& grading, const Marking& marking);

QJsonObject toJson(const Grading& grading, const Marking& marking);
/// Reads back what toJson() wrote of a grade of `batch`: all but the histogram and the map.
Grade gradeFromJson(const QJsonObject& json, const Batch& batch);

} // namespace warren
