#include "classroom/gradebooks/Gradebook.h"
#include "core/InputError.h"

namespace warren {
namespace {

/// Returns the columns in the order that Sakai imports them, which is by position alone.
QList<int> orderOf(const CsvFile& sheet, int header) {
    QList<int> columns;
    for (const char* title : {"Display ID|Group", "ID", "Last Name|Users", "First Name", "grade",
                              "Submission date", "Late submission"})
        columns.append(sheet.find(header, title));
    columns.removeAll(-1);
    QStringList titles = sheet.cells(header);
    titles.removeAll(QString());
    if (columns.size() != titles.size()) {
        columns.resize(titles.size());
        std::iota(columns.begin(), columns.end(), 0);
    }
    return columns;
}

} // namespace

std::optional<Gradebook> sakaiGradebook(const CsvFile& sheet) {
    // The first line has the title and the type of grade, the second is blank, the third is
    // headings.
    const int top = sheet.firstRowWith(R"(\w+_GRADE_TYPE\w*|Points)");
    if (top < 0 || top + 1 >= sheet.rowCount() || !sheet.cells(top + 1).join(QString()).isEmpty())
        return std::nullopt;
    if (sheet.find(top, "SCORE.*|Points") < 0)
        throw InputError(Text::tr("This Sakai assignment is not graded by points. Set its grade "
                                  "scale to Points, and download it again."));
    const int header = top + 2;
    Gradebook book{sheet,
                   {.layout = "sakai",
                    .title = "Sakai",
                    .importHelp = Text::tr("Sakai takes this file within the zip of feedback."),
                    .nameInZip = "grades.csv"},
                   {top, top + 1, header}};
    const QList<int> order = header < sheet.rowCount() ? orderOf(sheet, header) : QList<int>();
    if (order.size() < 4)
        return book;
    // A group has a title and its members, where a student has a display ID and two names.
    const bool isGroups = order.size() == 4 || order.size() == 6;
    const int grade = isGroups ? 3 : 4;
    book.sentColumns = order;
    book.columns = {{order[grade], sheet.cell(header, order[grade])}};
    QStringList numbers;
    for (int row = header + 1; row < sheet.rowCount(); ++row) {
        const auto cell = [&](int place) { return sheet.cell(row, order.value(place, -1)); };
        const QString id = book.idAt(row, order[1]);
        if (id.isEmpty() || sheet.cells(row) == sheet.cells(header))
            continue;
        Timing timing = Timing::at(QDateTime::fromString(cell(grade + 1), Qt::ISODate));
        if (const QString status = cell(grade + 2).toLower();
            status == "late" || status == "on time")
            timing.isLate = status == "late";
        book.entries.append(
            {row, id, isGroups ? cell(0) : cell(2) + ", " + cell(3), {id, cell(0)}, {}, timing});
        numbers.append(cell(grade));
    }
    book.detectDecimalMark(numbers);
    return book;
}

} // namespace warren
