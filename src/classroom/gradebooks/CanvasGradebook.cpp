#include "classroom/gradebooks/Gradebook.h"
#include "core/InputError.h"

#include <QRegularExpression>

namespace warren {
namespace {

bool isAssignment(const QString& title) {
    static const QRegularExpression form(R"(.\(\d+\)$)");
    return title.contains(form);
}

/// Returns the columns that say who a student is, in the order that Canvas imports them.
QList<int> identityColumns(const CsvFile& sheet, int header, int idColumn) {
    QList<int> columns;
    for (const char* title : {"Student|Last ?Name", "First ?Name", "ID", "SIS User ID",
                              "SIS Login ID", "Integration ID", "Root Account", "Section"})
        if (const int column = sheet.find(header, title); column >= 0)
            columns.append(column);
    if (columns[0] != idColumn)
        return columns;
    // The headings are translated. The names come before the IDs, and the section after them.
    int last = idColumn;
    while (sheet.cell(header, last).contains("ID"))
        ++last;
    columns.resize(isAssignment(sheet.cell(header, last)) ? last : last + 1);
    std::iota(columns.begin(), columns.end(), 0);
    return columns;
}

/// Returns the "Points Possible" row, or -1. Its label is translated, and sorting may move it.
int pointsRowOf(const CsvFile& sheet, int header, int idColumn) {
    const QStringList titles = sheet.cells(header);
    int best = -1;
    int bestScore = 0;
    for (int row = header + 1; row < sheet.rowCount(); ++row) {
        if (!sheet.cell(row, idColumn).isEmpty())
            continue;
        bool hasPoints = false;
        for (int column = 0; column < titles.size(); ++column)
            hasPoints = hasPoints || (isAssignment(titles[column]) && sheet.number(row, column));
        // A row of averages that the teacher added comes after the students, and has neither text.
        const int score =
            sheet.find(row, "Points Possible") >= 0                                             ? 3
            : hasPoints && sheet.find(row, R"(\(.+\))") >= 0                                    ? 2
            : hasPoints && sheet.cell(row - 1, idColumn).toLongLong() == 0 && row <= header + 3 ? 1
                                                                                                : 0;
        if (score > bestScore)
            std::tie(best, bestScore) = std::pair(row, score);
    }
    return best;
}

void readColumns(Gradebook& book, int header, int pointsRow) {
    const CsvFile& sheet = book.sheet;
    const QStringList titles = sheet.cells(header);
    for (int column = 0; column < titles.size(); ++column) {
        const QString points = sheet.cell(pointsRow, column);
        // A grading period's total may also end in a number, but its points cell is "(read only)".
        if (!isAssignment(titles[column]) || points.startsWith('('))
            continue;
        const auto most = sheet.number(pointsRow, column);
        if (!most && std::ranges::any_of(points, [](QChar each) { return each.isDigit(); }))
            throw InputError(sheet.lineOf(pointsRow),
                             Text::tr("\"%1\" is not a number of points.").arg(excerpt(points)));
        book.columns.append({column, titles[column], most.value_or(0)});
    }
    if (book.columns.isEmpty())
        throw InputError(Text::tr("This Canvas gradebook has no assignment. Publish the assignment "
                                  "in Canvas, and export the gradebook again."));
}

} // namespace

std::optional<Gradebook> canvasGradebook(const CsvFile& sheet) {
    static const QRegularExpression whole(R"(^\d+$)");
    // "ID" is never translated. It is also the German heading of a Moodle worksheet's first column.
    const int header = sheet.firstRowWith("ID");
    if (header < 0 || (std::ranges::none_of(sheet.cells(header), isAssignment) &&
                       sheet.find(header, "SIS .*|Section") < 0))
        return std::nullopt;
    Gradebook book{sheet,
                   {.layout = "canvas",
                    .title = "Canvas",
                    .importHelp = Text::tr("In Canvas, open Grades and choose Import."),
                    .excusedMark = "EX",
                    .lockedMark = "N/A",
                    .hidesGroups = true}};
    const QStringList titles = sheet.cells(header);
    const int idColumn = sheet.find(header, "ID");
    const QList<int> identity = identityColumns(sheet, header, idColumn);
    const int pointsRow = pointsRowOf(sheet, header, idColumn);
    book.headRows = pointsRow < 0 ? QList{header} : QList{header, pointsRow};
    book.sentColumns = identity + QList{Gradebook::markColumn};
    readColumns(book, header, pointsRow);
    QStringList numbers;
    for (int row = header + 1; row < sheet.rowCount(); ++row) {
        const QStringList cells = sheet.cells(row);
        for (const Gradebook::Column& column : std::as_const(book.columns))
            numbers.append(cells.value(column.index));
        const QString id = book.idAt(row, idColumn);
        if (id.isEmpty() || cells == titles)
            continue;
        if (!id.contains(whole))
            throw InputError(sheet.lineOf(row),
                             Text::tr("\"%1\" is not a Canvas ID. A spreadsheet may have changed "
                                      "it: export the gradebook again.")
                                 .arg(excerpt(id)));
        Gradebook::Entry entry{row, id, {}};
        QStringList names;
        for (const int column : identity) {
            if (titles.value(column).endsWith("ID", Qt::CaseInsensitive))
                entry.aliases.append(wholeNumberText(cells.value(column)));
            else if (entry.aliases.isEmpty())
                names.append(cells.value(column));
        }
        entry.name = names.join(", ");
        book.entries.append(entry);
    }
    book.detectDecimalMark(numbers);
    return book;
}

} // namespace warren
