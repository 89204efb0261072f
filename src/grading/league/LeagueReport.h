#pragma once

#include "grading/league/League.h"

#include <QJsonObject>

namespace warren {

/// Its name on one line, which says so if it is built in.
QString labelOf(const League::Entrant& entrant);
/// As in "Rabbits", and "Escaped".
QString titleOf(League::Side side);
QString winsLabelOf(League::Side side);
/// As in "91.20% to 94.55%".
QString intervalText(Interval interval);

/// The two tables, the grid of the pairs, and who was left out.
QString toText(const League& league);
QJsonObject toJson(const League& league);

} // namespace warren
