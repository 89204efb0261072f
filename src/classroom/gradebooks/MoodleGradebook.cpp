#include "classroom/gradebooks/Gradebook.h"
#include "classroom/gradebooks/MoodleColumns.h"
#include "classroom/time/WrittenTimes.h"
#include "core/Text.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// Returns the days that have begun in a span such as "3 days 2 hours late", or nullopt if the
/// language is unknown. Moodle writes the two largest units, and drops the rest.
std::optional<int> daysIn(const QString& span) {
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression days(
        R"(^\D*(\d+)\s*(day|tag|jour|d[ií]a|giorn|dag|dni|dz|den|päiv|gün|hari|nap|zi|дн|день|日|天|일))",
        options);
    static const QRegularExpression shorter(
        R"(^\D*\d+\s*(h[oe]u?r|stund|or[ae]|uur|uren|tim|godz|hodin|tunt|saat|jam|óra|min|se[ckg]|час|мин|сек|時|小时|分|秒|시간|분|초))",
        options);
    if (const auto match = days.match(span); match.hasMatch())
        return match.captured(1).toInt() + 1;
    return span.contains(shorter) ? std::optional(1) : std::nullopt;
}

/// Reads a status such as "Submitted for grading - 3 days 2 hours late - Graded". Of its later
/// parts, a date is an extension, and any other number is how late the work is.
void readStatus(const QString& status, Gradebook::Entry& entry) {
    static const QRegularExpression year(R"(\d{4})");
    static const QRegularExpression digit(R"(\p{Nd})");
    // Nearly every language explains a draft in brackets, as in "Draft (not submitted)".
    static const QRegularExpression bracket(R"([(\x{FF08}])");
    const QStringList parts = status.split(" - ");
    entry.isDraft = parts[0].contains(bracket);
    if (!entry.timing.isKnown() || status.isEmpty())
        return;
    entry.timing.isLate = false;
    for (const QString& part : parts.mid(1)) {
        if (part.contains(year)) {
            entry.timing.hasExtension = true;
        } else if (part.contains(digit)) {
            entry.timing.isLate = true;
            entry.timing.days = daysIn(part);
        }
    }
    // For a draft, Moodle counts up to the download, which says nothing of when the work was done.
    if (entry.isDraft && entry.timing.isLate == true) {
        entry.timing.isLate.reset();
        entry.timing.days.reset();
    }
    // The assignment's due date does not hold for this student.
    if (entry.timing.hasExtension)
        entry.timing.time = {};
}

} // namespace

std::optional<Gradebook> moodleGradebook(const CsvFile& sheet) {
    static const QRegularExpression number(R"([0-9]+$)");
    const auto columns = MoodleColumns::of(sheet);
    if (!columns)
        return std::nullopt;
    Gradebook book{sheet,
                   {.layout = "moodle",
                    .title = "Moodle",
                    .importHelp = Text::tr(
                        "In Moodle, open the assignment's submissions and choose Upload grading "
                        "worksheet. Moodle skips anyone who has been graded since you downloaded "
                        "the worksheet."),
                    .takesExtraCredit = false,
                    .resendHelp = Text::tr(
                        "Marks were already sent from this worksheet, and Moodle will skip "
                        "everyone who got one. "
                        "Download a new worksheet and read it first, or tick \"Allow updating "
                        "records that have been modified more recently\" when you upload.")},
                   {columns->header}};
    const int first = columns->rows[0];
    for (int column = 0; column < sheet.columnCount(columns->header); ++column)
        if (column != columns->comment)
            book.sentColumns.append(column);
    for (const int grade : columns->grades)
        book.columns.append({grade, sheet.cell(columns->header, grade),
                             sheet.number(first, columns->maximum).value_or(0), columns->comment});
    book.detectDecimalMark({sheet.cell(first, columns->maximum)});
    book.anonymousName = sheet.cell(first, columns->identifier).remove(number);
    QStringList times;
    for (const int row : columns->rows)
        times.append(sheet.cell(row, columns->submitted));
    const WrittenTimes written(times);
    for (const int row : columns->rows) {
        const QString label = sheet.cell(row, columns->identifier);
        Gradebook::Entry entry{row, number.match(label).captured(),
                               columns->name >= 0 ? sheet.cell(row, columns->name) : label};
        for (const int column : columns->aliases)
            entry.aliases.append(sheet.cell(row, column));
        for (const int column : columns->groups)
            entry.groups.append(sheet.cell(row, column));
        if (const QString time = sheet.cell(row, columns->submitted); time != "-")
            entry.timing = written.timingOf(time);
        readStatus(sheet.cell(row, columns->status), entry);
        entry.isLocked = MoodleColumns::isNo(sheet.cell(row, columns->canBeChanged));
        book.entries.append(entry);
    }
    return book;
}

} // namespace warren
