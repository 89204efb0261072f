#include "classroom/gradebooks/ImportFile.h"

#include "core/Text.h"

namespace warren {
namespace {

/// Returns why the system cannot take the mark, or an empty string if it can.
QString refusalOf(const Gradebook& book, const Gradebook::Entry& entry, const QString& was,
                  bool excuses) {
    const Gradebook::System& system = book.system;
    const QString reason = entry.isLocked ? Text::tr("%1 has locked this mark.")
                           : !was.isEmpty() && was == system.lockedMark
                               ? Text::tr("%1 takes no mark for this student.")
                           : !was.isEmpty() && was == system.excusedMark && !excuses
                               ? Text::tr("%1 has this student as excused, and that stands.")
                           : excuses && system.excusedMark.isEmpty()
                               ? Text::tr("%1 cannot excuse a student by import. Do that there.")
                               : QString();
    return reason.isEmpty() ? reason : reason.arg(system.title);
}

/// A spreadsheet may have written numbers with exponents, which the systems cannot read.
void writeOutExponents(CsvFile& sheet, const Gradebook& book, const Gradebook::Column& column,
                       const QList<int>& rows) {
    for (const int row : rows) {
        for (const int index : book.sentColumns + QList{column.index}) {
            const QString text = sheet.cell(row, index);
            const auto number = sheet.number(row, index);
            if (!number || wholeNumberText(text) == text)
                continue;
            sheet.set(row, index,
                      *number == column.most ? twoPlaces(*number).replace('.', book.decimalMark)
                                             : wholeNumberText(text));
        }
    }
}

QList<int> columnsToSend(const Gradebook& book, const Gradebook::Column& column, bool hasComments) {
    QList<int> columns = book.sentColumns;
    std::ranges::replace(columns, Gradebook::markColumn, column.index);
    if (hasComments)
        columns << column.commentIndex << column.formatIndex;
    columns.removeAll(-1);
    return columns;
}

} // namespace

ImportFile ImportFile::of(const Gradebook& book, const Gradebook::Column& column, double points,
                          const QMap<int, Mark>& marks) {
    const Gradebook::System& system = book.system;
    const double most = column.most > 0 ? column.most : points;
    ImportFile file;
    QList<int> rows = book.headRows;
    QStringList aboveFull;
    for (const auto& [index, mark] : marks.toStdMap()) {
        const Gradebook::Entry& entry = book.entries[index];
        if (const QString reason =
                refusalOf(book, entry, book.sheet.cell(entry.row, column.index), !mark.points);
            !reason.isEmpty()) {
            file.refused[index] = reason;
            continue;
        }
        double scaled = mark.points.value_or(0) * most / points;
        if (scaled > most + 0.005)
            aboveFull.append(entry.name);
        scaled = system.takesExtraCredit ? scaled : std::min(scaled, most);
        file.entered[index] =
            mark.points ? twoPlaces(scaled).replace('.', book.decimalMark) : system.excusedMark;
        rows.append(entry.row);
    }
    CsvFile sheet = book.sheet;
    writeOutExponents(sheet, book, column, rows);
    bool hasComments = false;
    for (const auto& [index, text] : file.entered.toStdMap()) {
        const int row = book.entries[index].row;
        sheet.set(row, column.index, text);
        if (marks[index].comment.isEmpty())
            continue;
        hasComments = true;
        sheet.set(row, column.commentIndex, asciiHtml(marks[index].comment));
        sheet.set(row, column.formatIndex, "HTML");
    }
    file.bytes = sheet.extract(rows, columnsToSend(book, column, hasComments));
    if (column.most <= 0)
        file.notes << Text::tr("The gradebook does not give the points possible, so the marks are "
                               "out of %1. Check that %2 has the same.")
                          .arg(QString::number(points), system.title);
    else if (twoPlaces(most) != twoPlaces(points))
        file.notes << Text::tr(
                          "The gradebook is out of %1, so the marks out of %2 are scaled to that.")
                          .arg(most)
                          .arg(points);
    if (!aboveFull.isEmpty() && !system.takesExtraCredit)
        file.notes
            << Text::tr("%1 takes nothing above full marks, so these students get full marks: %2.")
                   .arg(system.title, abbreviatedList(aboveFull));
    if (!aboveFull.isEmpty() && !system.extraCreditHelp.isEmpty())
        file.notes << system.extraCreditHelp;
    return file;
}

} // namespace warren
