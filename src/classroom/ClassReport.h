#pragma once

#include "classroom/Row.h"

namespace warren {

/// A row's cost against the champion's, or its moves against par; empty if neither applies.
QString efficiencyOf(const Row& row, const ClassResult& result);
/// Everything to tell one student, as plain text.
QString feedbackOf(const Row& row, const ClassResult& result, const Marking& marking,
                   Seeds seeds = Seeds::Shown);
/// The mark, or that there is none.
QString describeMark(const Row& row, const Marking& marking);

QString toText(const ClassResult& result, const Marking& marking);
QJsonObject toJson(const ClassResult& result, const Marking& marking);
/// UTF-8 with a byte-order mark, every field quoted, and none that a spreadsheet takes for a
/// formula.
QByteArray toCsv(const ClassResult& result, const Marking& marking);
/// Gradescope's results.json for the first row. Students see it, so it gives no seed away.
QJsonObject toGradescope(const ClassResult& result, const Marking& marking);
/// Writes one self-contained page for each student into `folder`. Throws InputError.
void writeFeedbackPages(const ClassResult& result, const Marking& marking, const QString& folder);
/// Saves each listed loss of a program as a record, in a folder for each row if there are several.
/// Throws InputError.
void writeLostGames(const ClassResult& result, const QString& folder);

} // namespace warren
