#pragma once

#include "classroom/markbook/Markbook.h"

/// The contents of a marking's file, as docs/formats.md describes them.
namespace warren {

QJsonObject markbookToJson(const Markbook& book);
/// Throws InputError for any damage.
Markbook markbookFromJson(const JsonFields& fields);
/// Rewrites a marking of version `from` as the next version, with the same marks.
QJsonObject upgradeMarking(QJsonObject json, int from);

} // namespace warren
