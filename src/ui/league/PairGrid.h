#pragma once

#include "classroom/league/League.h"

#include <QTableWidget>

namespace warren {

/// How often each rabbit escapes each fox, with the best of each first.
class PairGrid : public QTableWidget {
    Q_OBJECT

public:
    explicit PairGrid(QWidget* parent = nullptr);

    /// The chosen pair stays chosen, wherever it moves to.
    void showLeague(const League& league);
    std::optional<League::Pair> chosen() const;

Q_SIGNALS:
    void pairChosen();

private:
    std::array<QList<League::Standing>, 2> order_;
};

} // namespace warren
