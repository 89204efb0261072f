#pragma once

#include "core/Record.h"

/// The boards whose hidden parts the user has learnt something of: the last 500, in the settings.
namespace warren::seen {

void add(const Board& board);
bool has(const Board& board);
void forgetAll();

} // namespace warren::seen
