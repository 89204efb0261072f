#pragma once

#include "games/puzzle/Level.h"

#include <QPainter>

namespace warren::puzzle {

/// Paints the door and its force fields, for both the plan and the perspective view.
struct Door {
    /// The door's size, sign included, in the units of paint(). The doorway is 64 high.
    static constexpr double halfWidth = 60;
    static constexpr double height = 96;

    Fields fields = NoField;
    double shimmer = 0; ///< The phase of the fields' animation, in cycles.
    double opened = 0;  ///< How far the door has slid open, from 0 to 1.

    /// The origin is the middle of the threshold.
    void paint(QPainter& painter) const;
    /// Paints the sign that names the active fields. The origin is the middle of its lower edge.
    void paintSign(QPainter& painter) const;
};

/// Returns a short label such as "Red field on".
QString describe(Fields fields);

} // namespace warren::puzzle
