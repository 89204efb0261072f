#pragma once

#include "core/Agent.h"
#include "games/demon/Search.h"

namespace warren::demon {

/// The built-in players' names, in the order of their numbers.
QStringList builtInNames();
std::unique_ptr<Agent> builtInPlayer(int player, const Match& match);
/// Plays that player to the end, inlined.
void playOut(int player, Search& match);

} // namespace warren::demon
