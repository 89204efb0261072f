#pragma once

#include "core/LevelText.h"
#include "games/rabbit/Field.h"

namespace warren::rabbit {

/// The field in a level, with the ring added round it. Throws InputError.
Field readField(const LevelText& level, Rules rules);

/// The level's seed, which drives all chance in its hunts.
Seed seedOf(const LevelText& level);

/// The body of a level with this field.
QString writeField(const Field& field, Seed seed);

} // namespace warren::rabbit
