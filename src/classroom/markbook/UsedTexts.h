#pragma once

#include "classroom/markbook/Markbook.h"

/// What the teacher has already written, to be offered again. The most used text comes first.
namespace warren {

QStringList usedLineComments(const Markbook& book);
/// Returns the reasons for overturning a result.
QStringList usedReasons(const Markbook& book);

} // namespace warren
