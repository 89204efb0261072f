#pragma once

#include "classroom/markbook/Markbook.h"

/// The contents of a marking's file, as docs/formats.md describes them.
namespace warren {

QJsonObject markbookToJson(const Markbook& book);
/// Throws InputError for any damage.
Markbook markbookFromJson(const JsonFields& fields);

} // namespace warren
