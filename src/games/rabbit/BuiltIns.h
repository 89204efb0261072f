#pragma once

#include "core/Agent.h"
#include "games/rabbit/Hunt.h"

namespace warren::rabbit {

/// Returns the built-in rabbits' names. Each `player` below is an index into such a list.
QStringList builtInNames();
std::unique_ptr<Agent> builtInRabbit(int player, const Model& start);
/// Returns the built-in foxes' names, for Burch's rules. The first is the given fox.
QStringList builtInFoxNames();
std::unique_ptr<Agent> builtInFox(int player, const Model& start);
/// Creates the fox that the assignment supplies under the field's rules.
std::unique_ptr<Agent> givenFox(const Model& start);
/// Plays a whole hunt between a built-in rabbit and the given fox, with both inlined.
void playOut(int player, Hunt& hunt);

} // namespace warren::rabbit
