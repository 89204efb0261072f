#pragma once

#include "classroom/Markbook.h"

namespace warren {

/// The yardsticks, each as if it were a student.
QList<Student> builtInsOf(const Markbook& book);
/// A sentence for the teacher on each.
QStringList explainFlags(const QStringList& flags);
/// A row's cost against the champion's, or its moves against par; empty if neither applies.
QString efficiencyOf(const Student& student, const Markbook& book);
/// How one student's work did, as plain text and without the mark.
QString reportOf(const Student& student, const Markbook& book, Seeds seeds = Seeds::Shown);
/// The lines that the teacher changed, each with its number; empty if there are none.
QString correctionsOf(const Student& student);
/// The mark, or that there is none.
QString describeMark(const Student& student, const Markbook& book);

QString toText(const Markbook& book);
QJsonObject toJson(const Markbook& book);
/// UTF-8 with a byte-order mark, every field quoted, and none that a spreadsheet takes for a
/// formula.
QByteArray toCsv(const Markbook& book);
/// Gradescope's results.json for the first student. They see it, so it gives no seed away.
QJsonObject toGradescope(const Markbook& book);
/// The marking's gradebook, which it must have, with its marks and comments entered.
Gradebook::Filled filledGradebook(const Markbook& book);

} // namespace warren
