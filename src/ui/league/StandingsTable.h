#pragma once

#include "classroom/league/League.h"

#include <QTreeWidget>

namespace warren {

/// Ranks one side of a league, with each win rate and a bar for its confidence interval.
class StandingsTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Rank, Name, Wins, Range };

    explicit StandingsTable(QWidget* parent = nullptr);

    void showSide(const League& league, League::Side side);
};

/// Returns green for the rabbits and orange for the foxes.
QColor colourOf(League::Side side);

} // namespace warren
