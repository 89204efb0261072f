#pragma once

#include "classroom/reports/Report.h"

namespace warren {

/// What Send Back would give each student, worked out before anything is written.
struct Delivery {
    struct Line {
        int student;        ///< The index of the row in the Report.
        QString name;       ///< Each member of a group has a line under their own name.
        QString before;     ///< The mark in the exported gradebook, if any.
        QString after;      ///< The mark that is sent.
        QString whyLeftOut; ///< Empty unless nothing is sent.
    };

    QList<Line> lines;
    QStringList notes;         ///< Warnings for the teacher, followed by where to import the file.
    QByteArray gradebook = {}; ///< The file of marks to import, if marks are sent.

    /// Plans the import of the marks. The marking must have a gradebook.
    static Delivery ofMarks(const Report& report);
    /// Plans the zip of feedback, which for some systems holds the marks too.
    static Delivery ofFeedback(const Report& report);

    qsizetype sentCount() const;
    /// Returns a line of text for each student, followed by the notes.
    QString text() const;
};

/// Returns whether the marking's learning system takes its marks within the zip of feedback.
bool sendsMarksInZip(const Markbook& book);
/// Returns why a student can have no feedback yet, or an empty string if they can.
QString whyNoFeedback(const StudentReport& row);

} // namespace warren
