#pragma once

#include "classroom/assess/Result.h"
#include "classroom/download/Submission.h"

namespace warren {

/// What the teacher has decided about one student.
struct Judgement {
    static constexpr int mostDaysLate = 365;

    std::optional<double> mark = {}; ///< Replaces the mark that Warren works out.
    bool isExcused = false;
    QString comment = {};
    std::optional<int> daysLate = {};        ///< Replaces what the download says about lateness.
    QMap<QString, bool> verdicts = {};       ///< Whether each requirement checked by hand is met.
    QString file = {};                       ///< The player to assess, if the student has several.
    QString entryId = {};                    ///< The student's ID in the gradebook.
    QMap<QString, QString> corrections = {}; ///< The corrected text of files, by path.
    double deduction = 0;                    ///< The points taken off, usually for the corrections.
    QString uncorrected = {};                ///< The headline of the result before any correction.

    /// The mark, comment or deduction was given before the student's present work arrived. The
    /// student has no mark until the teacher keeps or clears them.
    bool isOutdated = false;

    bool operator==(const Judgement&) const = default;
    /// Returns whether there is anything that newer work could make wrong.
    bool judgesWork() const { return mark || !comment.isEmpty() || deduction > 0; }
};

/// One student in a Markbook. A Student is cheap to copy.
struct Student : Submitter {
    bool isResubmitted = false;
    Submission work = {};
    Judgement judgement = {};
    std::shared_ptr<const Result> result = std::make_shared<Result>();
    QList<int> entries = {}; ///< Indexes into the gradebook's entries; a group has several.
    QString rosterName = {}; ///< The name in the gradebook, if there is exactly one entry.

    /// Wraps a result that belongs to no download, such as a built-in player's, for a report.
    static Student of(Result result);

    QString shownName() const { return rosterName.isEmpty() ? name : rosterName; }
    /// Returns whether the student is in the gradebook but handed nothing in.
    bool isMissing() const { return result->status == Result::Status::Missing; }
    /// Returns whether nothing may be sent to this student until the teacher has decided.
    bool awaitsDecision() const { return judgement.isOutdated && !judgement.isExcused; }
    int daysLate() const { return judgement.daysLate.value_or(isLate ? 1 : 0); }
    /// Returns the student's source files, with the teacher's corrections.
    QList<SourceFile> corrected() const;
    /// Returns the result with the teacher's verdicts applied.
    std::shared_ptr<const Result> settledResult() const;
    /// Returns whether assess() would be given the same code for both students.
    bool hasSameCodeAs(const Student& other) const;
};

} // namespace warren
