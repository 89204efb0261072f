#pragma once

#include "classroom/Row.h"
#include "programs/find/Work.h"

namespace warren {

/// What a teacher has decided about one student.
struct Judgement {
    static constexpr int mostDaysLate = 365;

    std::optional<double> mark = {}; ///< Stands in place of all that Warren works out.
    bool isExcused = false;
    QString comment = {};
    std::optional<int> daysLate = {};  ///< Nothing to go by the download.
    QMap<QString, bool> verdicts = {}; ///< On the requirements that are checked by hand.
    QString file = {};                 ///< Which of several players to grade.
    QString entryId = {};              ///< Who they are in the gradebook.

    QMap<QString, QString> corrections = {}; ///< The text to grade in place of a file's, by path.
    double deduction = 0;                    ///< For those, in points.
    QString uncorrected = {};                ///< The result of the work as it was handed in.

    bool operator==(const Judgement&) const = default;
};

/// One line of a marking. It is cheap to copy.
struct Student {
    /// What they handed in.
    struct Files {
        QList<SourceFile> sources = {}; ///< The latest first.
        qint64 count = 0;               ///< Of every kind.
        QStringList someNames = {};
        QList<Work::Unread> unread = {};
        bool hasTyped = false;

        bool isSameAs(const Files& other) const;
    };

    QString name = {}; ///< As the download has it.
    QString userId = {};
    qint64 upload = 0;
    bool isLate = false; ///< As the download has it.
    bool isResubmitted = false;
    Files work = {};
    Judgement judgement = {};
    std::shared_ptr<const Row> row = std::make_shared<Row>();
    QList<int> entries = {}; ///< Theirs in the gradebook: several for a group.
    QString rosterName = {}; ///< The gradebook's, if they have one entry.

    /// A player that is nobody's submission.
    static Student of(Row row);

    QString shownName() const { return rosterName.isEmpty() ? name : rosterName; }
    /// Whether only the gradebook knows of them.
    bool isMissing() const { return row->status == Row::Status::Missing; }
    int daysLate() const { return judgement.daysLate.value_or(isLate ? 1 : 0); }
    /// Their files with the teacher's corrections.
    QList<SourceFile> corrected() const;
    /// With the teacher's verdicts.
    Checklist checklist() const { return row->checklist.settled(judgement.verdicts); }
    /// Whether both would get the same row.
    bool gradesAs(const Student& other) const;
};

} // namespace warren
