#include "games/rabbit/Habit.h"

#include <initializer_list>

namespace warren::rabbit {
namespace {

/// The first of `turns` with no bush. They are eighths of a circle from the fox: 4 is straight
/// away.
Cell firstOpen(const FieldMap& chart, Cell rabbit, Cell fox, std::initializer_list<int> turns) {
    const Direction toFox = *lineBetween(rabbit, fox);
    for (const int turn : turns)
        if (const Cell cell = rabbit + toFox.rotate(turn).delta(); !chart.isBush(cell))
            return cell;
    return rabbit;
}

Cell bolt(const FieldMap& chart, Cell rabbit, Cell fox) {
    return firstOpen(chart, rabbit, fox, {4, 3, 5, 2, 6, 1, 7});
}

/// The steps that end on none of the fox's lines, and so also out of its reach.
Landings hidingPlaces(const FieldMap& chart, Cell rabbit, Cell fox) {
    Landings places;
    for (const Direction step : Direction::all())
        if (const Cell cell = rabbit + step.delta();
            cell != fox && !lineBetween(cell, fox) && !chart.isBush(cell))
            places.cells[places.count++] = cell;
    return places.count > 0 ? places : Landings{{bolt(chart, rabbit, fox)}, 1};
}

Cell nearestToMiddle(const Landings& places, Size size) {
    const auto remoteness = [&](Cell cell) {
        const Cell gap = cell * 2 - Cell{size.rows - 1, size.columns - 1};
        return gap.row * gap.row + gap.column * gap.column;
    };
    const std::span<const Cell> cells = places.all();
    return *std::min_element(cells.begin(), cells.end(),
                             [&](Cell a, Cell b) { return remoteness(a) < remoteness(b); });
}

Cell withLongestRun(const Landings& places, const FieldMap& chart, Cell rabbit) {
    Cell best = rabbit;
    int longest = 0;
    for (const Cell place : places.all()) {
        int run = 0;
        for (Cell cell = place; cell != rabbit && !chart.isBush(cell); cell = cell + place - rabbit)
            ++run;
        if (run > longest) {
            best = place;
            longest = run;
        }
    }
    return best;
}

} // namespace

int shareOf(Habit habit) {
    switch (habit) {
    case Habit::DodgesRight:
    case Habit::DodgesLeft:
        return 12;
    case Habit::HidesAnywhere:
        return 3;
    case Habit::HidesInland:
        return 5;
    case Habit::HidesInTheOpen:
        return 4;
    case Habit::Bolts:
    case Habit::Freezes:
        break;
    }
    return 1;
}

Landings landingsOf(Habit habit, const FieldMap& chart, Cell rabbit, Cell fox) {
    switch (habit) {
    case Habit::DodgesRight:
        return {{firstOpen(chart, rabbit, fox, {3, 5, 2, 6, 4, 1, 7})}, 1};
    case Habit::DodgesLeft:
        return {{firstOpen(chart, rabbit, fox, {5, 3, 6, 2, 4, 7, 1})}, 1};
    case Habit::HidesAnywhere:
        return hidingPlaces(chart, rabbit, fox);
    case Habit::HidesInland:
        return {{nearestToMiddle(hidingPlaces(chart, rabbit, fox), chart.size())}, 1};
    case Habit::HidesInTheOpen:
        return {{withLongestRun(hidingPlaces(chart, rabbit, fox), chart, rabbit)}, 1};
    case Habit::Bolts:
        return {{bolt(chart, rabbit, fox)}, 1};
    case Habit::Freezes:
        break;
    }
    return {{rabbit}, 1};
}

} // namespace warren::rabbit
