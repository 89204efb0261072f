#pragma once

#include "games/rabbit/FieldMap.h"

#include <array>
#include <span>

namespace warren::rabbit {

/// The champion fox's models of a simple rabbit, which keeps still until it sees the fox. The fox
/// is never told which habit its rabbit has, so it keeps odds on all of them.
enum class Habit {
    DodgesRight, ///< Steps back and aside, to the same side whenever it can.
    DodgesLeft,
    HidesAnywhere,  ///< Takes any step that leaves the fox's sight and reach.
    HidesInland,    ///< Hides on the cell nearest to the middle of the field.
    HidesInTheOpen, ///< Hides on the cell with the longest clear run beyond it.
    Bolts,          ///< Runs directly away from the fox.
    Freezes
};

inline constexpr std::array habits{Habit::DodgesRight, Habit::DodgesLeft,     Habit::HidesAnywhere,
                                   Habit::HidesInland, Habit::HidesInTheOpen, Habit::Bolts,
                                   Habit::Freezes};

/// Returns the habit's prior weight, before the fox has seen anything.
int priorWeightOf(Habit habit);

/// The equally likely cells that a rabbit may move to.
struct Landings {
    std::array<Cell, Direction::NUM_DIRECTIONS> cells;
    int count = 0;

    std::span<const Cell> all() const { return {cells.data(), static_cast<std::size_t>(count)}; }
};

/// Returns where a rabbit with `habit` goes when it sees the fox. Unseen cells count as grass.
Landings landingsOf(Habit habit, const FieldMap& map, Cell rabbit, Cell fox);

} // namespace warren::rabbit
