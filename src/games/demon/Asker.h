#pragma once

#include "games/demon/Notes.h"

namespace warren::demon {

/// A simple built-in player. On first entering a room it asks about every side except the one it
/// came in by, and then explores depth first.
class Asker {
public:
    Choice next(const Notes& notes);

private:
    std::vector<std::uint8_t> asked_; ///< For each room, a bit for each side asked about.
};

} // namespace warren::demon
