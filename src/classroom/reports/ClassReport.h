#pragma once

#include "classroom/reports/Report.h"

/// The output formats of a Report, other than the feedback pages.
namespace warren {

QString toText(const Report& report);
QJsonObject toJson(const Report& report);
/// Returns UTF-8 with a byte-order mark. No field can be taken for a formula by a spreadsheet.
QByteArray toCsv(const Report& report);
/// Returns Gradescope's results.json for the first student. Students see it, so it hides the seed.
QJsonObject toGradescope(const Report& report, const QJsonObject& extraData = {});

} // namespace warren
