#include "classroom/gradebooks/Gradebook.h"
#include "core/InputError.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// What the columns of an export hold, other than marks.
struct Columns {
    QList<int> keys; ///< OrgDefinedId, Username or both.
    QList<int> names;
    int end = -1; ///< The End-of-Line Indicator.
};

/// The headings may be translated, but each key starts with `#`, and each row ends with one.
Columns columnsOf(const CsvFile& sheet, int header) {
    Columns columns;
    columns.end =
        std::max(sheet.find(header, "End-of-Line Indicator"), sheet.find(header + 1, "#"));
    for (const char* title : {"Org ?Defined ?Id", "Username"})
        columns.keys.append(sheet.find(header, title));
    for (const char* title : {"Last Name", "First Name"})
        columns.names.append(sheet.find(header, title));
    columns.keys.removeAll(-1);
    columns.names.removeAll(-1);
    const bool findsKeys = columns.keys.isEmpty();
    const bool findsNames = columns.names.isEmpty();
    for (int column = 0; column < sheet.columnCount(header); ++column) {
        const QString first = sheet.cell(header + 1, column);
        if (column == columns.end || columns.keys.contains(column))
            continue;
        if (findsKeys && first.startsWith('#'))
            columns.keys.append(column);
        else if (findsNames && columns.names.size() < 2 && !first.contains('@') &&
                 !first.isEmpty() && first[0].isLetter())
            columns.names.append(column);
    }
    return columns;
}

} // namespace

std::optional<Gradebook> brightspaceGradebook(const CsvFile& sheet) {
    static const QRegularExpression scored(
        R"(<\w+ MaxPoints:(\d+)(?:[.,](\d+))?.*>$| Points Grade$)",
        QRegularExpression::CaseInsensitiveOption);
    const int header =
        sheet.firstRowWith("End-of-Line Indicator|.* Points Grade( <.*>)?|.*<.*MaxPoints:.*>");
    if (header < 0 || header + 1 == sheet.rowCount() || sheet.columnCount(header) < 3)
        return std::nullopt;
    const Columns columns = columnsOf(sheet, header);
    if (columns.keys.isEmpty() || columns.end < 0)
        throw InputError(Text::tr("This Brightspace gradebook needs its OrgDefinedId or Username "
                                  "column, and its End-of-Line Indicator. Export it again."));
    Gradebook book{
        sheet,
        {.layout = "brightspace",
         .title = "Brightspace",
         .importHelp = Text::tr("In Brightspace, open Grades and choose Import. Students "
                                "see the marks at once."),
         .extraCreditHelp = Text::tr("Brightspace cuts a mark down to full marks unless "
                                     "the grade item has Can Exceed set."),
         .sharesIds = false},
        {header},
        columns.keys + QList{Gradebook::markColumn, columns.end}};
    const QStringList titles = sheet.cells(header);
    for (int column = 0; column < titles.size(); ++column)
        if (const auto most = scored.match(titles[column]); most.hasMatch())
            book.columns.append({column, titles[column],
                                 (most.captured(1) + '.' + most.captured(2) + '0').toDouble()});
    if (book.columns.isEmpty())
        throw InputError(Text::tr("This Brightspace gradebook has no column of points. Export it "
                                  "again with Points grade ticked."));
    QStringList numbers;
    for (int row = header + 1; row < sheet.rowCount(); ++row) {
        QStringList keys;
        QStringList names;
        for (const int column : columns.keys)
            keys.append(book.idAt(row, column).remove('#'));
        for (const int column : columns.names)
            names.append(sheet.cell(row, column));
        keys.removeAll(QString());
        if (!keys.isEmpty() && sheet.cells(row) != titles)
            book.entries.append({row, keys[0], names.join(", "), keys});
        for (const Gradebook::Column& column : std::as_const(book.columns))
            numbers.append(sheet.cell(row, column.index));
    }
    book.detectDecimalMark(numbers);
    return book;
}

} // namespace warren
