#pragma once

#include "classroom/Download.h"
#include "grading/batch/Grade.h"

namespace warren {

/// One student's result. A submission that could not play has lost every game.
struct Row {
    QString student;
    QString userId = {};
    bool isLate = false;
    QString file = {};
    QStringList candidates = {};
    QString why = {};    ///< As in Pick.
    QString status = {}; ///< `ok`, or a word for what went wrong.
    QString reason = {}; ///< One line on what went wrong, and then any compiler output.
    Grade grade = {};

    /// A row for a finished grade, whose first failure gives the status and reason.
    static Row of(const Grade& grade);
    /// A row for a submission that could not play.
    static Row failed(const Batch& batch, const QString& status, const QString& reason);

    /// A row for a submission that is not graded yet.
    static Row waiting(const Batch& batch, const QString& student) {
        return {.student = student, .status = "waiting", .grade = Grade(batch, {})};
    }

    bool isWaiting() const { return status == "waiting"; }
    /// Whether the program ran at all.
    bool hasPlayed() const { return status == "ok" || grade.faults > 0; }
    /// Words for what the teacher should know: `late`, `size`, `unrepeatable`, `other-rules`,
    /// `several`.
    QStringList flags() const;
};

struct ClassResult {
    Batch batch;
    std::vector<Row> rows;
    std::vector<Grade> yardsticks; ///< The built-in players, with the best last.

    /// Null if there are no yardsticks.
    const Grade* best() const { return yardsticks.empty() ? nullptr : &yardsticks.back(); }
};

/// Grades every submission on the same games. Each finished row is kept in the cache, so a run
/// that was interrupted resumes, and a regrade plays only what changed.
class ClassGrader {
public:
    /// Called from any thread, one at a time, with a submission's index and row.
    using Progress = std::function<void(int, const Row&)>;

    /// `choices` maps a student to the file to grade for them.
    ClassGrader(const Download& download, const Batch& batch, bool confined,
                QMap<QString, QString> choices = {});

    /// Throws InputError if submissions are to be confined and cannot be. `remedy` completes its
    /// message, with how to go ahead without.
    static void checkConfinement(bool confined, const QString& remedy);

    /// Each throws Cancelled, or InputError if the cache cannot be written.
    std::vector<Row> gradeRows(int jobs, const Cancel& cancel, const Progress& progress) const;
    std::vector<Grade> gradeYardsticks(int jobs, const Cancel& cancel) const;

private:
    Row gradeOne(const Submission& submission, const Cancel& cancel) const;
    Row play(const Source& source, const Cancel& cancel) const;
    Row remembered(const Source& source, const Cancel& cancel) const;

    const Download& download_;
    Batch batch_;
    bool confined_;
    QMap<QString, QString> choices_;
};

} // namespace warren
