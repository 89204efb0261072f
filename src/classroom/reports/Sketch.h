#pragma once

#include "core/Timeline.h"

namespace warren {

/// A finished game as a small picture, which needs no display to draw.
struct Sketch {
    QString svg; ///< Empty if its game has no such picture.
    QString key; ///< A sentence on what its marks mean.

    static Sketch of(const Timeline& timeline);
};

} // namespace warren
