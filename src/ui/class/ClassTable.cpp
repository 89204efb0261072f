#include "ui/class/ClassTable.h"

#include "core/Text.h"

namespace warren {

void ClassTable::begin(const ClassResult& blank, const Marking& marking) {
    beginResetModel();
    result_ = blank;
    marking_ = marking;
    builtIn_.clear();
    endResetModel();
}

void ClassTable::setRow(int index, const Row& row) {
    result_.rows[index] = row;
    Q_EMIT dataChanged(this->index(index, 0), this->index(index, ColumnCount - 1));
}

void ClassTable::setYardsticks(const std::vector<Grade>& yardsticks) {
    const int first = rowCount({});
    beginInsertRows({}, first, first + static_cast<int>(yardsticks.size()) - 1);
    result_.yardsticks = yardsticks;
    for (const Grade& grade : yardsticks)
        builtIn_.push_back({.student = grade.player, .status = Row::Status::Ok, .grade = grade});
    endInsertRows();
    setMarking(marking_);
}

void ClassTable::setMarking(const Marking& marking) {
    marking_ = marking;
    if (rowCount({}) > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
}

const Row* ClassTable::rowAt(int index) const {
    return index >= 0 && index < std::ssize(result_.rows) && !result_.rows[index].isWaiting()
               ? &result_.rows[index]
               : nullptr;
}

int ClassTable::gradedCount() const {
    return static_cast<int>(std::count_if(result_.rows.begin(), result_.rows.end(),
                                          [](const Row& row) { return !row.isWaiting(); }));
}

Plot ClassTable::histogram() const {
    constexpr int bars = 20;
    Plot plot{tr("Students, by percentage of games won"), std::vector<double>(bars), 100, false,
              false};
    for (const Row& row : result_.rows)
        if (row.hasMark())
            ++plot.values[std::min(bars - 1, static_cast<int>(row.grade.rate() * bars))];
    for (const Grade& grade : result_.yardsticks)
        plot.marks.append({grade.player, grade.rate() * 100});
    return plot;
}

int ClassTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(result_.rows.size() + builtIn_.size());
}

int ClassTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

std::pair<QString, QVariant> ClassTable::cellOf(const Row& row, int column) const {
    const auto text = [](const QString& shown) { return std::pair(shown, QVariant(shown)); };
    if (column == Student)
        return text(row.student);
    if (!row.hasMark() && column < Status)
        return {column == Mark && !row.isWaiting() ? tr("none") : QString(), -1.0};
    switch (column) {
    case Wins:
        return {percent(row.grade.rate()), row.grade.rate()};
    case Mark:
        return {twoPlaces(marking_.markOf(row.grade)), marking_.markOf(row.grade)};
    case Efficiency:
        return {efficiencyOf(row, result_), row.grade.meanSpent()};
    case Status:
        return text(row.statusWord());
    case Flags:
        return text(row.flags().join(", "));
    default:
        return text(row.file);
    }
}

QVariant ClassTable::data(const QModelIndex& index, int role) const {
    const auto position = static_cast<std::size_t>(index.row());
    const bool isStudent = position < result_.rows.size();
    const Row& row = isStudent ? result_.rows[position] : builtIn_[position - result_.rows.size()];
    if (!isStudent && index.column() == Status && (role == Qt::DisplayRole || role == sortRole))
        return tr("built in");
    if (role == Qt::DisplayRole)
        return cellOf(row, index.column()).first;
    if (role == sortRole)
        return cellOf(row, index.column()).second;
    if (role == Qt::TextAlignmentRole && (index.column() == Wins || index.column() == Mark))
        return static_cast<int>(Qt::AlignCenter);
    if (role == Qt::FontRole &&
        (!isStudent || (index.column() == Status && !row.reason.isEmpty()))) {
        QFont font;
        font.setItalic(!isStudent);
        font.setBold(isStudent);
        return font;
    }
    return {};
}

QVariant ClassTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Student"), tr("Won"),   tr("Mark"), tr("Against the best"),
                       tr("Status"),  tr("Flags"), tr("File")}
        .value(section);
}

} // namespace warren
