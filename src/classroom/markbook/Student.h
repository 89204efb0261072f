#pragma once

#include "classroom/assess/Result.h"
#include "classroom/download/Submission.h"
#include "classroom/markbook/Judgement.h"

namespace warren {

/// One version of a student's work.
struct Attempt {
    Submission work = {};
    qint64 upload = 0; ///< Is higher for a later upload, if the download tells.
    Timing timing = {};
    Judgement shelved =
        {}; ///< What the teacher decided about this code, while another attempt counts.
};

/// One student or group in a Markbook. A Student is cheap to copy.
struct Student : Submitter {
    bool isResubmitted = false; ///< Warren 1.1 replaced an earlier attempt, and did not keep it.
    QList<Attempt> attempts = {Attempt()}; ///< Oldest first, and never empty.
    Judgement judgement = {};
    std::shared_ptr<const Result> result = std::make_shared<Result>();
    QList<int> entries = {};   ///< Indexes into the gradebook's entries; a group has several.
    QString rosterName = {};   ///< The name in the gradebook, if there is exactly one entry.
    QStringList otherIds = {}; ///< The IDs of the group's earlier uploaders.
    bool isGroup = false;      ///< The work is known to be a group's, even if its members are not.
    /// The student has no work of their own, and may belong to a group that has some.
    bool isGroupUnknown = false;

    /// Wraps a result that belongs to no download, such as a built-in player's, for a report.
    static Student of(Result result);

    QString shownName() const { return rosterName.isEmpty() ? name : rosterName; }
    /// Returns whether the student is in the gradebook but handed nothing in.
    bool isMissing() const { return result->status == Result::Status::Missing; }
    /// Returns whether nothing may be sent to this student until the teacher has decided.
    bool awaitsDecision() const { return judgement.isOutdated && !judgement.isExcused; }
    int countedIndex() const {
        return judgement.attempt.value_or(static_cast<int>(attempts.size()) - 1);
    }
    const Attempt& counted() const { return attempts[countedIndex()]; }
    const Submission& work() const { return counted().work; }
    /// Returns whether Warren cannot tell which attempt is the latest, and the teacher has not
    /// chosen.
    bool needsAttemptChosen() const;
    /// Returns the student's source files, with the teacher's corrections.
    QList<SourceFile> corrected() const;
    /// Returns corrected(), followed by the student's documents.
    QList<SourceFile> readableFiles() const { return corrected() + work().documents; }
    /// Returns the result with the teacher's verdicts applied.
    std::shared_ptr<const Result> settledResult() const;
    /// Returns whether assess() would be given the same code for both students.
    bool hasSameCodeAs(const Student& other) const;

    /// Makes another attempt count. The days late, verdicts, corrections and review go with the
    /// code that they were for. A mark, comment or deduction stays, and is outdated until the
    /// teacher keeps it.
    void count(std::optional<int> index);
    /// Adds an attempt in its place by time, unless its code is already here. The latest attempt
    /// counts. Returns whether other code now counts, and in that case the student is waiting.
    bool take(const Attempt& attempt);
    /// Applies Timing::update() to an attempt. If its lateness changes, any days typed for it are
    /// dropped.
    void retime(int index, const Timing& timing);

    /// Takes the documents of `work`, which has the same code as this attempt. If they are new,
    /// the rubric has to be finished again. An earlier document stays if it has a comment.
    void takeDocuments(int index, const Submission& work);
};

} // namespace warren
