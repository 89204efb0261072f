#pragma once

#include "classroom/reports/Report.h"
#include "ui/class/Anonymizer.h"

#include <QAbstractTableModel>

namespace warren {

/// A table model of a marking's students, followed by the built-in players.
class ClassTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Score, Mark, Efficiency, Status, Flags, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// Resets the model only if the list of students has changed, so that the selection stays.
    void show(const Report& report, const Anonymizer& anonymizer);
    /// Plots how many students reached each mark. The plot points out the second-best built-in
    /// player, which a good student can match.
    Plot histogram() const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Returns the text that a cell shows, and the key that the cell sorts by.
    std::pair<QString, QVariant> cellOf(int row, int column) const;
    const StudentReport& reportAt(int row) const;
    QString explanationOf(int row, int column) const;

    Report report_;
    Anonymizer anonymizer_;
};

} // namespace warren
