#include "classroom/layouts/Layout.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace warren {
namespace {

/// Returns a time such as "May 8, 2026 1123 PM" in minutes, or 0 for any other form.
qint64 minutesOf(const QString& time) {
    static const QRegularExpression form(
        R"(^(\w{3})\w*\.? (\d+), (\d{4}) (\d{1,2})(\d\d)\s([AP])M)",
        QRegularExpression::UseUnicodePropertiesOption);
    const auto match = form.match(time);
    const QDate day = QLocale::c().toDate(
        match.captured(1) + ' ' + match.captured(2) + ' ' + match.captured(3), "MMM d yyyy");
    const int hour = match.captured(4).toInt() % 12 + (match.captured(6) == "P" ? 12 : 0);
    return day.isValid() ? (day.toJulianDay() * 24 + hour) * 60 + match.captured(5).toInt() : 0;
}

std::optional<Owner> brightspaceOwnerOf(const ListedEntry& found) {
    static const QRegularExpression form(
        R"(^(\d+)-\d+ - (.+?) - ((?:(?! - ).)*\b\d{4}\b(?:(?! - ).)*)(?: - (.+))?$)");
    if (found.path == QStringList("index.html"))
        return Owner::systems();
    const auto match = form.match(found.path[0]);
    if (!match.hasMatch())
        return std::nullopt;
    return Owner{match.captured(2), match.captured(1), pathAfter(match.captured(4), found),
                 minutesOf(match.captured(3))};
}

} // namespace

Layout brightspaceLayout() {
    return {"brightspace", "Brightspace",
            [](const Listing&) -> OwnerOf { return brightspaceOwnerOf; }};
}

} // namespace warren
