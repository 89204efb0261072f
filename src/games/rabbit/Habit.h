#pragma once

#include "games/rabbit/FieldMap.h"

#include <array>
#include <span>

namespace warren::rabbit {

/// The ways in which the champion fox expects a simple rabbit to behave. Each keeps still until
/// it sees the fox. The fox is never told its rabbit's habit, so it keeps odds on all of them.
enum class Habit {
    DodgesRight, ///< Steps back and aside, to the same side whenever it can.
    DodgesLeft,
    HidesAnywhere,  ///< Takes any step that leaves the fox's sight and reach.
    HidesInland,    ///< Takes the one of those that is nearest to the middle of the field.
    HidesInTheOpen, ///< Takes the one of those with the longest clear run beyond it.
    Bolts,          ///< Runs straight away.
    Freezes
};

inline constexpr std::array habits{Habit::DodgesRight, Habit::DodgesLeft,     Habit::HidesAnywhere,
                                   Habit::HidesInland, Habit::HidesInTheOpen, Habit::Bolts,
                                   Habit::Freezes};

/// How common a habit is taken to be, before anything is seen.
int shareOf(Habit habit);

/// One or more cells, all as likely as each other.
struct Landings {
    std::array<Cell, Direction::NUM_DIRECTIONS> cells;
    int count = 0;

    std::span<const Cell> all() const { return {cells.data(), static_cast<std::size_t>(count)}; }
};

/// Where a rabbit with `habit` goes from `rabbit` when it sees the fox on `fox`. Cells that are
/// not yet on the chart count as grass.
Landings landingsOf(Habit habit, const FieldMap& chart, Cell rabbit, Cell fox);

} // namespace warren::rabbit
