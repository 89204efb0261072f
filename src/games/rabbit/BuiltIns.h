#pragma once

#include "core/Agent.h"
#include "games/rabbit/Hunt.h"

namespace warren::rabbit {

/// The built-in rabbits' names, in the order of their numbers.
QStringList builtInNames();
std::unique_ptr<Agent> builtInRabbit(int player, const Model& start);
std::unique_ptr<Agent> givenFox(const Model& start);
/// Plays that rabbit against that fox from the start to the end, with both inlined.
void playOut(int player, Hunt& hunt);

} // namespace warren::rabbit
