#pragma once

#include "core/JsonFormat.h"
#include "grading/handout/Checklist.h"

#include <QSet>

namespace warren {

/// The teacher's comment on some lines of a student's file.
struct LineComment {
    QString file; ///< The file's path.
    int first = 1;
    int last = 1; ///< Lines count from 1, in the file as the teacher corrected it.
    QString text = {};

    bool operator==(const LineComment&) const = default;
    /// Returns "line 3" or "lines 3 to 5".
    QString linesText() const;
};

/// What the teacher has decided about the code of one attempt. A later attempt starts with an empty
/// Review.
struct Review {
    /// Replaces what the work earned automatically. It is a fraction, so that it stays right if the
    /// teacher changes the points.
    struct Overturn {
        double share = 0; ///< The fraction of the automatic points that is given.
        QString reason = {};

        bool operator==(const Overturn&) const = default;
    };

    QSet<QString> rubricItems = {}; ///< The IDs of the items that apply.
    bool isRubricFinished = false;
    QList<LineComment> comments = {}; ///< In the order of their files and lines.
    std::optional<Overturn> overturn = {};

    bool operator==(const Review&) const = default;
    void toggle(const QString& item);
    void addComment(const LineComment& comment);
    bool hasCommentOn(const QString& file) const;
    /// Keeps the comments on a file with their lines when its text is corrected.
    void followEdit(const QString& file, const QString& before, const QString& after);

    QJsonObject toJson() const;
    /// Throws InputError.
    static Review fromJson(const JsonFields& fields);
};

/// What the teacher has decided about one student.
struct Judgement {
    static constexpr int mostDaysLate = 365;

    std::optional<double> mark = {}; ///< Replaces the mark that Warren works out.
    bool isExcused = false;
    QString comment = {};
    std::optional<int> daysLate = {};        ///< Replaces what the download says about lateness.
    QMap<QString, Verdict> verdicts = {};    ///< By requirement.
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
    Review review = {};

    bool operator==(const Judgement&) const = default;
    /// Returns whether there is anything that newer work could make wrong.
    bool judgesWork() const { return mark || !comment.isEmpty() || deduction > 0; }
};

} // namespace warren
