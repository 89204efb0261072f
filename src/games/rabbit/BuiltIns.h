#pragma once

#include "core/Agent.h"
#include "games/rabbit/Hunt.h"

namespace warren::rabbit {

/// The built-in rabbits' names, in the order of their numbers.
QStringList builtInNames();
std::unique_ptr<Agent> builtInRabbit(int player, const Model& start);
/// The same for the foxes of Burch's rules. The first is the given one.
QStringList builtInFoxNames();
std::unique_ptr<Agent> builtInFox(int player, const Model& start);
/// The fox that the field's rules give.
std::unique_ptr<Agent> givenFox(const Model& start);
/// Plays that rabbit against the given fox from the start to the end, with both inlined.
void playOut(int player, Hunt& hunt);

} // namespace warren::rabbit
