#pragma once

#include "classroom/reports/MarkSum.h"
#include "classroom/reports/ResultReport.h"

namespace warren {

/// One student's figures in a Report.
struct StudentReport {
    Student student = {};
    std::shared_ptr<const Result> result = student.settledResult(); ///< Has the teacher's verdicts.
    ResultSummary summary = {};                    ///< Empty if the work did not run.
    std::optional<double> computedMark = {};       ///< What the work itself earns.
    std::optional<double> markBeforeOverride = {}; ///< The sum before any mark that was typed.
    std::optional<double> mark = {}; ///< The final mark; nullopt if there is none or on an excuse.
    QString markText = {};           ///< As in "Mark: 8 of 10", or why there is no mark.
    MarkSum sum = {};                ///< How `mark` follows from `computedMark`.
    QStringList flags = {};          ///< The words that docs/grading.md lists.
    bool needsALook = false;         ///< Something is in doubt that the teacher has not settled.

    Lateness lateness = {};
    /// Tells the teacher what to decide before this student can have a mark or feedback.
    QString question = {};

    /// Returns a sentence for the teacher on each flag.
    QStringList explainedFlags() const;
    /// Returns the reason, the warnings and the unread files, on one line.
    QString notes() const;
    /// Lists the lines that the teacher corrected; empty if there are none.
    QString corrections() const;
};

/// A marking with every mark and flag worked out. The window and each output format only render a
/// Report, so they cannot disagree.
struct Report {
    Markbook book = {};
    QList<StudentReport> students = {};  ///< In the order of the markbook's students.
    QList<StudentReport> baselines = {}; ///< The built-in players, as if they were students.

    static Report of(const Markbook& book);

    /// Returns the long forms of a student's result, which are too slow to make for every row.
    ResultDetails detailsOf(const StudentReport& row, Seeds seeds) const;
    /// Returns the command that plays a program on this seed's games, against the same opponent.
    /// It is empty if the assignment has no seed.
    QString commandFor(Seed seed) const;
    /// Returns a sentence on who has no mark, or an empty string if everyone has one.
    QString unmarked() const;
    /// Returns sentences on who is missing from the download or from the gradebook.
    QStringList rosterNotes() const;
    /// Returns the names of the gradebook's students who share this submission.
    QStringList membersOf(const Student& student) const;
    /// Returns a line for each thing that the coach found in the class, the commonest first.
    QStringList commonFindings() const;
    /// Returns a warning if the class is marked on the seed that students practise on.
    QString seedWarning() const;
};

} // namespace warren
