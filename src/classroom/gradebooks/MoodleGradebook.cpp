#include "classroom/gradebooks/Gradebook.h"
#include "core/InputError.h"

#include <QRegularExpression>

#include <functional>

namespace warren {
namespace {

/// Identifies a Moodle worksheet's columns by order and contents, as its headings are translated.
class Worksheet {
public:
    explicit Worksheet(const Gradebook& book) : book_(book) {}

    /// Detects "Maximum Grade": the same number in every row, between a grade and a non-number.
    bool isMaximum(int column) const {
        const CsvFile& sheet = book_.sheet;
        const auto first = sheet.number(book_.entries[0].row, column);
        return first > 0 && holdsForAll([&](int row) {
                   return sheet.number(row, column) == first && isGrade(row, column - 1) &&
                          !sheet.number(row, column + 1);
               });
    }

    /// If most rows share a maximum grade in `column`, throws InputError for the first bad cell.
    void refuseStrayCell(int column) const {
        const CsvFile& sheet = book_.sheet;
        const auto usual = sheet.number(book_.entries.last().row, column);
        const auto hasUsual = [&](const Gradebook::Entry& entry) {
            return usual > 0 && sheet.number(entry.row, column) == usual;
        };
        if (2 * std::ranges::count_if(book_.entries, hasUsual) <= book_.entries.size())
            return;
        for (const Gradebook::Entry& entry : book_.entries) {
            const int odd = hasUsual(entry) ? column - 1 : column;
            if (!hasUsual(entry) || !isGrade(entry.row, odd))
                throw InputError(
                    sheet.lineOf(entry.row),
                    (odd == column
                         ? Text::tr("\"%1\" is not the maximum grade that the others have.")
                         : Text::tr("\"%1\" is not a grade."))
                        .arg(excerpt(sheet.cell(entry.row, odd))));
        }
    }

    /// Detects "Last modified", whose cells hold a date and time, or a dash for never.
    bool isTime(int column) const {
        static const QRegularExpression time(
            R"(^-$|^(?=.*\d{4}).{0,70}\d\s?[:.h\x{65F6}]\s?\d\d.{0,30}$)",
            QRegularExpression::UseUnicodePropertiesOption);
        return holdsForAll([&](int row) { return book_.sheet.cell(row, column).contains(time); });
    }

private:
    bool isGrade(int row, int column) const {
        return book_.sheet.cell(row, column).isEmpty() || book_.sheet.number(row, column);
    }

    bool holdsForAll(const std::function<bool(int row)>& test) const {
        return std::all_of(book_.entries.begin(), book_.entries.end(),
                           [&](const Gradebook::Entry& entry) { return test(entry.row); });
    }

    const Gradebook& book_;
};

} // namespace

std::optional<Gradebook> moodleGradebook(const CsvFile& sheet) {
    constexpr int leastColumns = 5;
    static const QRegularExpression participant(R"(^[^0-9]+([0-9]+)$)");
    Gradebook book{sheet, "moodle", "Moodle"};
    int header = -1;
    for (int row = 0; row < sheet.rowCount(); ++row) {
        const auto match = participant.match(sheet.cell(row, 0));
        if (header >= 0 && match.hasMatch())
            book.entries.append({row, match.captured(1), match.captured()});
        else if (header < 0 && sheet.columnCount(row) >= leastColumns &&
                 !sheet.cells(row).mid(0, leastColumns).contains(QString()))
            header = row;
    }
    if (book.entries.isEmpty())
        return std::nullopt;
    const int last = sheet.columnCount(header) - 1;
    for (const Gradebook::Entry& entry : std::as_const(book.entries))
        if (sheet.columnCount(entry.row) < leastColumns)
            throw InputError(sheet.lineOf(entry.row),
                             Text::tr("It has too few cells, so the file may be cut off."));
    const Worksheet worksheet(book);
    int maximum = last - 1;
    while (maximum > 2 && !worksheet.isMaximum(maximum))
        --maximum;
    for (int column = last - 1; maximum <= 2 && column > 2; --column)
        worksheet.refuseStrayCell(column);
    if (maximum <= 2)
        throw InputError(Text::tr("It has no column with one maximum grade for everyone. Warren "
                                  "fills in a Moodle worksheet that is graded by points, not by a "
                                  "scale."));
    const int grade = maximum - 1;
    const int first = book.entries[0].row;
    book.columns = {{grade, sheet.cell(header, grade), sheet.number(first, maximum).value_or(0)}};
    book.detectDecimalMark({sheet.cell(first, maximum)});
    int named = last;
    while (sheet.cell(header, named).isEmpty())
        --named;
    if (named > maximum + 2 && worksheet.isTime(named - 1) && !worksheet.isTime(named))
        book.commentColumn = named;
    for (Gradebook::Entry& entry : book.entries) {
        // The cells before the grade are the name (absent in blind marking), any addresses, the
        // status, and any group and marker.
        const QStringList between = sheet.cells(entry.row).mid(1, grade - 1);
        if (between.size() > 1)
            entry.name = between[0];
        entry.aliases = between.mid(1, between.size() - 2);
        entry.groups = between.mid(2);
    }
    return book;
}

} // namespace warren
