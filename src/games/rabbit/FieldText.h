#pragma once

#include "core/LevelText.h"
#include "games/rabbit/Field.h"

namespace warren::rabbit {

/// Parses a level's field, and adds the ring of bushes. Throws InputError.
Field readField(const LevelText& level, Rules rules);

/// Returns the level's seed, which drives all chance in its hunts.
Seed seedOf(const LevelText& level);

QString writeField(const Field& field, Seed seed);

} // namespace warren::rabbit
