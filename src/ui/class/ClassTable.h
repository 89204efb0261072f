#pragma once

#include "classroom/ClassReport.h"
#include "core/Scoring.h"

#include <QAbstractTableModel>

namespace warren {

/// A class's rows as they are graded, followed by the built-in players.
class ClassTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Student, Wins, Mark, Efficiency, Status, Flags, File, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void begin(const ClassResult& blank, const Marking& marking);
    void setRow(int index, const Row& row);
    void setYardsticks(const std::vector<Grade>& yardsticks);
    void setMarking(const Marking& marking);

    const ClassResult& result() const { return result_; }
    const Marking& marking() const { return marking_; }
    /// Null for a built-in player's row, or one that is still waiting.
    const Row* rowAt(int index) const;
    int gradedCount() const;
    /// How many students reached each share of wins, with the built-in players marked.
    Plot histogram() const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// What a cell shows, and what it sorts by.
    std::pair<QString, QVariant> cellOf(const Row& row, int column) const;

    ClassResult result_;
    std::vector<Row> builtIn_;
    Marking marking_;
};

} // namespace warren
