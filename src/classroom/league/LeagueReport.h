#pragma once

#include "classroom/league/League.h"

#include <QJsonObject>

namespace warren {

/// Returns an entrant's name on one line, marked if the entrant is built in.
QString labelOf(const League::Entrant& entrant);
/// These return the headings of a side's table, such as "Rabbits" and "Escaped".
QString titleOf(League::Side side);
QString winsLabelOf(League::Side side);
/// Formats an interval, as in "91.20% to 94.55%".
QString intervalText(Interval interval);

/// Prints both sides' tables, the grid of the pairs, and who was left out.
QString toText(const League& league);
QJsonObject toJson(const League& league);

} // namespace warren
