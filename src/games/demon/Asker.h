#pragma once

#include "games/demon/Notes.h"

namespace warren::demon {

/// The plain way to play. On first entering a room it asks about every side but the one it came
/// in by, and then it goes depth first.
class Asker {
public:
    Choice next(const Notes& notes);

private:
    std::vector<std::uint8_t> asked_; ///< For each room, a bit for each side.
};

} // namespace warren::demon
