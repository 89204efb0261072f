#pragma once

#include "classroom/Download.h"
#include "classroom/Row.h"

namespace warren {

/// Grades every submission on the same games. Each row that played is kept in the cache, so a run
/// that was interrupted resumes, and a regrade plays only what changed. Nothing that goes wrong
/// with one submission, or with the cache, costs any other its row.
class ClassGrader {
public:
    struct Terms {
        Batch batch;
        bool confined = true;
        /// The seconds of CPU time and sleep for each submission; 0 for usualBudget().
        qint64 budget = 0;
        QMap<QString, QString> choices = {}; ///< The file to grade, by student.
    };

    /// Called from any thread, one at a time, with a submission's index and row.
    using Progress = std::function<void(int, const Row&)>;

    static constexpr qint64 mostBudget = 10'000'000;
    static qint64 usualBudget(const Batch& batch);

    ClassGrader(const Download& download, Terms terms)
        : download_(download), terms_(std::move(terms)) {}

    /// Throws InputError if submissions are to be confined and cannot be. `remedy` completes its
    /// message, with how to go ahead without.
    static void checkConfinement(bool confined, const QString& remedy);
    /// What to tell a teacher who marks on this batch; usually nothing.
    static QString warningFor(const Batch& batch);

    /// The class with every row waiting.
    ClassResult blankResult() const;
    /// Each throws Cancelled.
    std::vector<Row> gradeRows(int jobs, const Cancel& cancel, const Progress& progress) const;
    std::vector<Grade> gradeYardsticks(int jobs, const Cancel& cancel) const;

private:
    Row gradeOne(const Submission& submission, const Cancel& cancel) const;
    Row withoutPlayer(const Submission& submission, const Pick& pick) const;
    Row remembered(const Source& source, const Cancel& cancel) const;
    Grade play(const Source& source, const Cancel& cancel) const;

    const Download& download_;
    Terms terms_;
};

} // namespace warren
