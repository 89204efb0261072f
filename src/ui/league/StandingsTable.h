#pragma once

#include "classroom/league/League.h"

#include <QTreeWidget>

namespace warren {

/// One side of a league in order, with each share of wins and its interval as a bar.
class StandingsTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Rank, Name, Wins, Range };

    explicit StandingsTable(QWidget* parent = nullptr);

    void showSide(const League& league, League::Side side);
};

/// Green for the rabbits, and orange for the foxes.
QColor colourOf(League::Side side);

} // namespace warren
