#include "classroom/gradebooks/Gradebook.h"
#include "core/InputError.h"

#include <QRegularExpression>

namespace warren {

std::optional<Gradebook> canvasGradebook(const CsvFile& sheet) {
    static const QRegularExpression assignment(R"(.\(\d+\)$)");
    static const QRegularExpression whole(R"(^\d+$)");
    // Find the header by its "ID" cell, which is never translated and follows 1 or 2 name columns.
    int header = -1;
    int idColumn = -1;
    while (idColumn < 1 && ++header < sheet.rowCount())
        for (const int column : {2, 1})
            if (sheet.cell(header, column).toUpper() == "ID")
                idColumn = column;
    if (idColumn < 1)
        return std::nullopt;
    Gradebook book{.sheet = sheet,
                   .layout = "canvas",
                   .system = "Canvas",
                   .excusedMark = "EX",
                   .lockedMark = "N/A",
                   .takesExtraCredit = true};
    const QStringList titles = sheet.cells(header);
    int pointsRow = -1;
    QStringList numbers;
    for (int row = header + 1; row < sheet.rowCount(); ++row) {
        const QStringList cells = sheet.cells(row);
        const QString id = cells.value(idColumn);
        if (id.isEmpty() && book.entries.isEmpty() && !cells[0].isEmpty())
            pointsRow = row;
        if (id.isEmpty() || cells == titles)
            continue;
        if (!id.contains(whole))
            throw InputError(sheet.lineOf(row),
                             Text::tr("\"%1\" is not a Canvas ID. A spreadsheet may have changed "
                                      "it: export the gradebook again.")
                                 .arg(excerpt(id)));
        Gradebook::Entry entry{row, id, cells.mid(0, idColumn).join(", "), {id}};
        for (int column = idColumn + 1; column < titles.size(); ++column)
            if (titles[column].endsWith(" ID", Qt::CaseInsensitive))
                entry.aliases.append(cells.value(column));
        book.entries.append(entry);
        numbers += cells.mid(idColumn + entry.aliases.size() + 1);
    }
    for (int column = idColumn + 1; column < titles.size(); ++column) {
        // A grading period's total may also end in a number, but its points cell is "(read only)".
        const auto most = sheet.number(pointsRow, column);
        if (titles[column].contains(assignment) && !sheet.cell(pointsRow, column).startsWith('('))
            book.columns.append({column, titles[column], most.value_or(0)});
        if (titles[column].contains(assignment) && !most &&
            sheet.cell(pointsRow, column).contains(QRegularExpression("\\d")))
            throw InputError(sheet.lineOf(pointsRow),
                             Text::tr("\"%1\" is not a number of points.")
                                 .arg(excerpt(sheet.cell(pointsRow, column))));
    }
    if (book.entries.isEmpty())
        throw InputError(Text::tr("This Canvas gradebook lists no students."));
    if (book.columns.isEmpty())
        throw InputError(Text::tr("This Canvas gradebook has no assignment. Publish the assignment "
                                  "in Canvas, and export the gradebook again."));
    book.detectDecimalMark((pointsRow < 0 ? QStringList() : sheet.cells(pointsRow)) + numbers);
    return book;
}

} // namespace warren
