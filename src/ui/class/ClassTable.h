#pragma once

#include "ui/class/Anonymizer.h"

#include <QAbstractTableModel>

namespace warren {

/// A marking's students, followed by the built-in players.
class ClassTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Result, Mark, Efficiency, Status, Flags, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// It is reset only if the students are others.
    void show(const Markbook& book, const Anonymizer& anonymizer);
    /// How many students reached each share of the points, with the second-best built-in player
    /// marked, which a good student can match.
    Plot histogram() const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// What a cell shows, and what it sorts by.
    std::pair<QString, QVariant> cellOf(int row, int column) const;
    const Student& studentAt(int row) const;
    QString explanationOf(int row, int column) const;

    Markbook book_;
    Anonymizer anonymizer_;
    QList<Student> builtIn_;
};

} // namespace warren
