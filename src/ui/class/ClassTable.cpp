#include "ui/class/ClassTable.h"

#include "ui/common/Theme.h"

#include <QTextDocument>

namespace warren {

void ClassTable::show(const Report& report, const Anonymizer& anonymizer) {
    const bool isSame = report.book.baselines == report_.book.baselines &&
                        std::ranges::equal(report.book.students, report_.book.students, {},
                                           &Student::name, &Student::name);
    if (!isSame)
        beginResetModel();
    report_ = report;
    anonymizer_ = anonymizer;
    if (!isSame) {
        endResetModel();
    } else if (rowCount({}) > 0) {
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
    }
}

Plot ClassTable::histogram() const {
    constexpr int bars = 20;
    const double points = report_.book.assignment.scheme.points;
    Plot plot{tr("Students, by mark"), std::vector<double>(bars), points, false, false};
    for (const StudentReport& row : report_.students)
        if (row.mark)
            ++plot.values[static_cast<int>(std::min(bars - 1.0, *row.mark / points * bars))];
    // Only one built-in player is named, because more names would hide the bars.
    for (const StudentReport& row : report_.baselines.mid(report_.baselines.size() - 2, 1))
        plot.marks.append({row.student.name, row.mark.value_or(0)});
    return plot;
}

int ClassTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0
                            : static_cast<int>(report_.students.size() + report_.baselines.size());
}

int ClassTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

const StudentReport& ClassTable::reportAt(int row) const {
    return row < report_.students.size() ? report_.students[row]
                                         : report_.baselines[row - report_.students.size()];
}

std::pair<QString, QVariant> ClassTable::cellOf(int row, int column) const {
    const StudentReport& line = reportAt(row);
    const Student& student = line.student;
    const bool isStudent = row < report_.students.size();
    const auto text = [](const QString& shown) { return std::pair(shown, QVariant(shown)); };
    switch (column) {
    case Name:
        if (isStudent)
            return {anonymizer_.nameOf(student), anonymizer_.rankOf(student)};
        // The built-in players sort after all the students.
        return {student.name, anonymizer_.isHiding()
                                  ? QVariant(row + 1)
                                  : QVariant(QChar(QChar::ReplacementCharacter) +
                                             QString::number(row - report_.students.size()))};
    case Score:
        return {line.summary.score, line.summary.share};
    case Mark:
        if (line.mark)
            return {twoPlaces(*line.mark), *line.mark};
        return {student.judgement.isExcused   ? tr("excused")
                : student.result->isWaiting() ? QString()
                                              : tr("none"),
                -1.0};
    case Efficiency:
        return {line.summary.againstBest, student.result->grade().meanSpent()};
    case Status:
        return text(isStudent ? student.result->statusWord() : tr("built in"));
    default:
        return text(line.flags.join(", "));
    }
}

QString ClassTable::explanationOf(int row, int column) const {
    if (row >= report_.students.size() || (column != Status && column != Flags))
        return {};
    const Student& student = reportAt(row).student;
    const QString words = column == Status ? student.result->reason.section('\n', 0, 0)
                                           : reportAt(row).explainedFlags().join('\n');
    return words.isEmpty() ? words
                           : Qt::convertFromPlainText(anonymizer_.redacted(student, words),
                                                      Qt::WhiteSpaceNormal);
}

QVariant ClassTable::data(const QModelIndex& index, int role) const {
    const Student& student = reportAt(index.row()).student;
    const bool isStudent = index.row() < report_.students.size();
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return cellOf(index.row(), column).first;
    if (role == sortRole)
        return cellOf(index.row(), column).second;
    if (role == Qt::ToolTipRole)
        return explanationOf(index.row(), column);
    if (role == Qt::TextAlignmentRole && (column == Score || column == Mark))
        return static_cast<int>(Qt::AlignCenter);
    if (role == Qt::ForegroundRole && column == Status && !student.result->reason.isEmpty())
        return student.result->isMarkable() ? theme::pick(0xb3261e, 0xff9a8f)
                                            : theme::pick(0x8a5200, 0xf5b97a);
    if (role == Qt::FontRole && (!isStudent || (column == Mark && student.judgement.mark))) {
        QFont font;
        font.setItalic(!isStudent);
        font.setBold(isStudent);
        return font;
    }
    return {};
}

QVariant ClassTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole && (section == Score || section == Mark))
        return static_cast<int>(Qt::AlignCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || report_.students.isEmpty())
        return {};
    return QStringList{tr("Student"), report_.book.assignment.info().scoreLabel,
                       tr("Mark"),    tr("Against the best"),
                       tr("Status"),  tr("Flags")}
        .value(section);
}

} // namespace warren
