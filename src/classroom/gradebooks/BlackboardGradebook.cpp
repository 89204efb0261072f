#include "classroom/gradebooks/Gradebook.h"
#include "core/InputError.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// A heading is `Lab 3 [Total Pts: 45 Score] |409581`. Without its number, it makes a new column.
constexpr const char* numbered = R"(.*\|\d+)";

void readColumns(Gradebook& book, int header) {
    static const QRegularExpression isNumbered(QRegularExpression::anchoredPattern(numbered));
    static const QRegularExpression points(R"(\[[^\[\d]*(\d+)(?:[.,](\d+))?[^\[]*$)");
    static const QRegularExpression notScored(
        R"(\[[^\[]*(up to|Percentage|Letter|Text|Complete)[^\[]*$)");
    const QStringList titles = book.sheet.cells(header);
    for (int column = 0; column < titles.size(); ++column) {
        if (!titles[column].contains(isNumbered) || titles[column].contains(notScored))
            continue;
        const auto most = points.match(titles[column]);
        book.columns.append(
            {column, titles[column], (most.captured(1) + '.' + most.captured(2) + '0').toDouble()});
    }
    if (book.columns.isEmpty())
        throw InputError(Text::tr("This Blackboard gradebook has no column that shows a score. Set "
                                  "the column's display to Score, and download it again."));
    // Blackboard exports comments only with a single column of marks.
    const int comment = book.sheet.find(header, "Feedback to (Learner|User|Student)");
    const int format = book.sheet.find(header, "Feedback Format");
    if (book.columns.size() == 1 && comment >= 0 && format >= 0)
        std::tie(book.columns[0].commentIndex, book.columns[0].formatIndex) =
            std::pair(comment, format);
}

} // namespace

std::optional<Gradebook> blackboardGradebook(const CsvFile& sheet) {
    const int header = sheet.firstRowWith(numbered);
    if (header < 0 || sheet.columnCount(header) < 2)
        return std::nullopt;
    Gradebook book{sheet,
                   {.layout = "blackboard",
                    .title = "Blackboard",
                    .importHelp = Text::tr("In Blackboard, open the gradebook and choose Upload.")},
                   {header}};
    if (sheet.separator() == '\t')
        book.suffix = "xls";
    readColumns(book, header);
    // In any language, an export starts with the last name, the first name and the username.
    const auto columnFor = [&](const char* pattern, int usual) {
        const int column = sheet.find(header, pattern);
        return column >= 0 || book.columns[0].index <= 2 ? column : usual;
    };
    const int user = columnFor(".*(user ?name|utilisateur|benutzer|usu.rio|utente|gebruiker).*", 2);
    if (user < 0)
        throw InputError(Text::tr("This Blackboard gradebook has no Username column."));
    for (const int column : {columnFor("Last Name", 0), columnFor("First Name", 1)})
        if (column >= 0 && column != user)
            book.sentColumns.append(column);
    QStringList numbers;
    for (int row = header + 1; row < sheet.rowCount(); ++row) {
        QStringList names;
        for (const int column : std::as_const(book.sentColumns))
            names.append(sheet.cell(row, column));
        if (const QString id = book.idAt(row, user);
            !id.isEmpty() && sheet.cells(row) != sheet.cells(header))
            book.entries.append({row, id, names.join(", "), {id}});
        for (const Gradebook::Column& column : std::as_const(book.columns))
            numbers.append(sheet.cell(row, column.index));
    }
    book.sentColumns << user << Gradebook::markColumn;
    book.detectDecimalMark(numbers);
    return book;
}

} // namespace warren
