#pragma once

#include "grading/batch/Grade.h"

#include <QJsonObject>

/// Puts a batch's grade into words and JSON. Marks are added by the classroom's reports.
namespace warren {

/// Whether a report may show the seed and the games' IDs, which reveal the games that are marked.
enum class Seeds { Shown, Hidden };

/// Names an opponent, as in "the fox champion". Returns an empty string for the given fox.
QString opponentOf(const GameType& game, const std::optional<PlayerId>& opponent);
/// Names both sides, as in "Rabbit.java against the fox champion".
QString sidesOf(const GameType& game, const QString& player,
                const std::optional<PlayerId>& opponent);

/// Returns the one sentence that gives the result.
QString headlineOf(const ComparedGrade& games);
/// Gives the 95% confidence interval in plain words, or returns an empty string for levels.
QString likelyRangeOf(const Grade& grade);
/// Returns a sentence for each thing that is wrong with the program.
QStringList warningsOf(const Grade& grade);
/// Returns a line for the result at each of the other sizes.
QStringList checksOf(const Grade& grade, Seeds seeds = Seeds::Shown);
/// Says which of two players is better, and whether the difference could be chance.
QString verdictOf(const Comparison& comparison);
/// Names a lost game, and says why it was lost.
QString describe(const Grade& grade, const Loss& loss, Seeds seeds = Seeds::Shown);

QString toText(const ComparedGrade& grading, Seeds seeds = Seeds::Shown);
QJsonObject toJson(const ComparedGrade& grading);
/// Returns toJson() with the moves of the kept games added, for the cache and for markings.
QJsonObject toStoredJson(const Grade& grade);
/// Reads a grade of `batch` back from either form of JSON, without its histogram and map.
Grade gradeFromJson(const QJsonObject& json, const Batch& batch);

} // namespace warren
