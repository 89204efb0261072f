#include "ui/class/ClassTable.h"

#include "classroom/reports/ClassReport.h"
#include "core/Text.h"
#include "ui/common/Theme.h"

#include <QTextDocument>

namespace warren {

void ClassTable::show(const Markbook& book, const Anonymizer& anonymizer) {
    const bool isSame =
        book.baselines == book_.baselines &&
        std::ranges::equal(book.students, book_.students, {}, &Student::name, &Student::name);
    if (!isSame)
        beginResetModel();
    book_ = book;
    anonymizer_ = anonymizer;
    if (isSame) {
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
        if (rowCount({}) > 0)
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
        return;
    }
    builtIn_ = builtInsOf(book_);
    endResetModel();
}

Plot ClassTable::histogram() const {
    constexpr int bars = 20;
    const double points = book_.job->points();
    Plot plot{tr("Students, by mark"), std::vector<double>(bars), points, false, false};
    for (const Student& student : book_.students)
        if (const auto mark = book_.markOf(student))
            ++plot.values[static_cast<int>(std::min(bars - 1.0, *mark / points * bars))];
    // More names would hide the bars.
    for (const Student& player : builtIn_.mid(builtIn_.size() - 2, 1))
        plot.marks.append({player.name, book_.markOf(player).value_or(0)});
    return plot;
}

int ClassTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(book_.students.size() + builtIn_.size());
}

int ClassTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

const Student& ClassTable::studentAt(int row) const {
    return row < book_.students.size() ? book_.students[row]
                                       : builtIn_[row - book_.students.size()];
}

std::pair<QString, QVariant> ClassTable::cellOf(int row, int column) const {
    const Student& student = studentAt(row);
    const bool isStudent = row < book_.students.size();
    const auto text = [](const QString& shown) { return std::pair(shown, QVariant(shown)); };
    switch (column) {
    case Name:
        if (isStudent)
            return {anonymizer_.nameOf(student), anonymizer_.rankOf(student)};
        // After all the students.
        return {student.name, anonymizer_.isHiding() ? QVariant(row + 1)
                                                     : QVariant(QChar(QChar::ReplacementCharacter) +
                                                                QString::number(row))};
    case Result:
        return {student.row->hasRun() ? book_.job->result(student) : QString(),
                student.row->grade.games > 0 ? student.row->grade.rate()
                                             : book_.job->markOf(student).value_or(-1)};
    case Mark:
        if (const auto mark = book_.markOf(student))
            return {twoPlaces(*mark), *mark};
        return {student.judgement.isExcused ? tr("excused")
                : student.row->isWaiting()  ? QString()
                                            : tr("none"),
                -1.0};
    case Efficiency:
        return {efficiencyOf(student, book_), student.row->grade.meanSpent()};
    case Status:
        return text(isStudent ? student.row->statusWord() : tr("built in"));
    default:
        return text(isStudent ? book_.flagsOf(row).join(", ") : QString());
    }
}

QString ClassTable::explanationOf(int row, int column) const {
    if (row >= book_.students.size() || (column != Status && column != Flags))
        return {};
    const Student& student = book_.students[row];
    const QString words = column == Status ? student.row->reason.section('\n', 0, 0)
                                           : explainFlags(book_.flagsOf(row)).join('\n');
    return words.isEmpty() ? words
                           : Qt::convertFromPlainText(anonymizer_.redacted(student, words),
                                                      Qt::WhiteSpaceNormal);
}

QVariant ClassTable::data(const QModelIndex& index, int role) const {
    const Student& student = studentAt(index.row());
    const bool isStudent = index.row() < book_.students.size();
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return cellOf(index.row(), column).first;
    if (role == sortRole)
        return cellOf(index.row(), column).second;
    if (role == Qt::ToolTipRole)
        return explanationOf(index.row(), column);
    if (role == Qt::TextAlignmentRole && (column == Result || column == Mark))
        return static_cast<int>(Qt::AlignCenter);
    if (role == Qt::ForegroundRole && column == Status && !student.row->reason.isEmpty())
        return student.row->isTheirs() ? theme::pick(0xb3261e, 0xff9a8f)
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
    if (role == Qt::TextAlignmentRole && (section == Result || section == Mark))
        return static_cast<int>(Qt::AlignCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || !book_.job)
        return {};
    return QStringList{tr("Student"), book_.job->resultLabel(),
                       tr("Mark"),    tr("Against the best"),
                       tr("Status"),  tr("Flags")}
        .value(section);
}

} // namespace warren
