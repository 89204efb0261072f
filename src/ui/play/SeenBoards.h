#pragma once

#include "core/Record.h"

/// Remembers, in the settings, the last 500 boards whose hidden parts the user has seen.
namespace warren::seen {

void add(const Board& board);
bool has(const Board& board);
void forgetAll();

} // namespace warren::seen
