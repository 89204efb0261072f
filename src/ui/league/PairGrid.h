#pragma once

#include "classroom/league/League.h"

#include <QTableWidget>

namespace warren {

/// A grid of how often each rabbit (row) escapes each fox (column), both sorted best first.
class PairGrid : public QTableWidget {
    Q_OBJECT

public:
    explicit PairGrid(QWidget* parent = nullptr);

    /// Refills the grid. The selected pair stays selected, even if its cell moves.
    void showLeague(const League& league);
    std::optional<League::Pair> chosen() const;

Q_SIGNALS:
    void pairChosen();

private:
    std::array<QList<League::Standing>, 2> order_;
};

} // namespace warren
