#pragma once

#include "games/puzzle/Level.h"

#include <QPainter>

namespace warren::puzzle {

/// The door, as the plan and the room both show it.
struct Door {
    /// Its size, sign included, in the units that paint() uses. The doorway is 64 high.
    static constexpr double halfWidth = 60;
    static constexpr double height = 96;

    Fields fields = NoField;
    double shimmer = 0; ///< In cycles: any whole number looks the same.
    double opened = 0;  ///< How far its leaves have slid apart, from 0 to 1.

    /// The origin is the middle of the threshold.
    void paint(QPainter& painter) const;
    /// The sign that names its colour. The origin is the middle of the sign's lower edge.
    void paintSign(QPainter& painter) const;
};

/// The fields that are on, in a few words.
QString describe(Fields fields);
QColor colourOfFrame(Fields fields);

} // namespace warren::puzzle
