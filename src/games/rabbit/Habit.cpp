#include "games/rabbit/Habit.h"

#include <initializer_list>

namespace warren::rabbit {
namespace {

/// Takes the first of `turns` that has no bush. A turn is 45 degrees from the fox, so 4 is away.
Cell firstOpen(const FieldMap& map, Cell rabbit, Cell fox, std::initializer_list<int> turns) {
    const Direction toFox = *lineBetween(rabbit, fox);
    for (const int turn : turns)
        if (const Cell cell = rabbit + toFox.rotate(turn).delta(); !map.isBush(cell))
            return cell;
    return rabbit;
}

Cell bolt(const FieldMap& map, Cell rabbit, Cell fox) {
    return firstOpen(map, rabbit, fox, {4, 3, 5, 2, 6, 1, 7});
}

/// Returns the neighbouring cells that are on none of the fox's lines, and so out of its reach.
Landings hidingPlaces(const FieldMap& map, Cell rabbit, Cell fox) {
    Landings places;
    for (const Direction step : Direction::all())
        if (const Cell cell = rabbit + step.delta();
            cell != fox && !lineBetween(cell, fox) && !map.isBush(cell))
            places.cells[places.count++] = cell;
    return places.count > 0 ? places : Landings{{bolt(map, rabbit, fox)}, 1};
}

Cell nearestToMiddle(const Landings& places, Size size) {
    const auto remoteness = [&](Cell cell) {
        const Cell gap = cell * 2 - Cell{size.rows - 1, size.columns - 1};
        return gap.row * gap.row + gap.column * gap.column;
    };
    return std::ranges::min(places.all(), {}, remoteness);
}

Cell withLongestRun(const Landings& places, const FieldMap& map, Cell rabbit) {
    Cell best = rabbit;
    int longest = 0;
    for (const Cell place : places.all()) {
        int run = 0;
        for (Cell cell = place; cell != rabbit && !map.isBush(cell); cell = cell + place - rabbit)
            ++run;
        if (run > longest) {
            best = place;
            longest = run;
        }
    }
    return best;
}

} // namespace

int priorWeightOf(Habit habit) {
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

Landings landingsOf(Habit habit, const FieldMap& map, Cell rabbit, Cell fox) {
    switch (habit) {
    case Habit::DodgesRight:
        return {{firstOpen(map, rabbit, fox, {3, 5, 2, 6, 4, 1, 7})}, 1};
    case Habit::DodgesLeft:
        return {{firstOpen(map, rabbit, fox, {5, 3, 6, 2, 4, 7, 1})}, 1};
    case Habit::HidesAnywhere:
        return hidingPlaces(map, rabbit, fox);
    case Habit::HidesInland:
        return {{nearestToMiddle(hidingPlaces(map, rabbit, fox), map.size())}, 1};
    case Habit::HidesInTheOpen:
        return {{withLongestRun(hidingPlaces(map, rabbit, fox), map, rabbit)}, 1};
    case Habit::Bolts:
        return {{bolt(map, rabbit, fox)}, 1};
    case Habit::Freezes:
        break;
    }
    return {{rabbit}, 1};
}

} // namespace warren::rabbit
