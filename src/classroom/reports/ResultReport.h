#pragma once

#include "classroom/assess/Result.h"
#include "classroom/assignment/Assignment.h"
#include "grading/reports/GradeReport.h"

/// The parts of a Report that depend on what was measured. Each function has one overload for a
/// batch of games, in GamesReport.cpp, and one for a checklist, in ChecklistReport.cpp.
namespace warren {

/// The short forms of a result, for a row of a table.
struct ResultSummary {
    QString score = {};        ///< As in "81.20%" or "6 of 7".
    double share = -1;         ///< A number by which to sort the scores.
    QString againstBest = {};  ///< The cost or the moves as a multiple of the least, if any.
    QStringList warnings = {}; ///< A sentence for each thing that is wrong.
    QStringList flags = {};
};

/// The long forms of a result.
struct ResultDetails {
    /// A spreadsheet's cells, each with its column's heading.
    using Cells = QList<std::pair<QString, QString>>;
    /// One test in Gradescope's results.
    struct Test {
        QString name = {};
        bool passed = false;
        std::optional<QString> output = {}; ///< Is nullopt to show the whole of `text`.
        double score = 0;
        double most = 0;
    };

    QString text = {}; ///< The whole result as plain text, without the mark.
    QJsonObject json = {};
    QJsonObject classJson = {}; ///< The fields that are the same for a whole class.
    Cells figures = {};         ///< The CSV columns before the flags and notes.
    Cells terms = {};           ///< The CSV columns after the flags and notes.
    QList<Test> tests = {};
    QJsonArray leaderboard = {};
};

/// What detailsOf() needs besides the measurement, which is blank if the work did not run.
struct ResultContext {
    const Assignment& assignment;
    const Result& result;
    const Grade* best; ///< The best built-in player's grade, or null.
    Seeds seeds;
};

ResultSummary summaryOf(const ComparedGrade& games, const Grade* best);
ResultSummary summaryOf(const Checklist& checklist, const Grade* best);
ResultDetails detailsOf(ComparedGrade games, const ResultContext& context);
ResultDetails detailsOf(Checklist checklist, const ResultContext& context);

inline QJsonValue markToJson(std::optional<double> mark) {
    return mark ? QJsonValue(*mark) : QJsonValue();
}

} // namespace warren
