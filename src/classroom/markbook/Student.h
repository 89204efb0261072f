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
    int extension = 0; ///< The days that the teacher added to this student's due date.
    std::optional<int> attempt =
        {}; ///< The index of the attempt that counts, if not simply the latest.

    bool operator==(const Judgement&) const = default;
    /// Returns whether there is anything that newer work could make wrong.
    bool judgesWork() const { return mark || !comment.isEmpty() || deduction > 0; }
};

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
    /// Returns the result with the teacher's verdicts applied.
    std::shared_ptr<const Result> settledResult() const;
    /// Returns whether assess() would be given the same code for both students.
    bool hasSameCodeAs(const Student& other) const;

    /// Makes another attempt count. The days late, verdicts and corrections go with the code that
    /// they were for. A mark, comment or deduction stays, and is outdated until the teacher keeps
    /// it.
    void count(std::optional<int> index);
    /// Adds an attempt in its place by time, unless its code is already here. The latest attempt
    /// counts. Returns whether other code now counts, and in that case the student is waiting.
    bool take(const Attempt& attempt);
    /// Applies Timing::update() to an attempt. If its lateness changes, any days typed for it are
    /// dropped.
    void retime(int index, const Timing& timing);
};

} // namespace warren
