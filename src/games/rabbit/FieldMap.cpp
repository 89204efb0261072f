#include "games/rabbit/FieldMap.h"

#include <cmath>

namespace warren::rabbit {
namespace {

constexpr std::array<Cell, 4> fourSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Counts king's moves, plus a little for diagonals so that straight routes win ties.
double walk(Cell from, Cell to) {
    const Cell gap = to - from;
    return from.distanceTo(to) + 0.2 * std::min(std::abs(gap.row), std::abs(gap.column));
}

} // namespace

FieldMap::FieldMap(Size size) : marks_(size, Mark::Unknown) {
    for (int row = 0; row < size.rows; ++row)
        marks_[{row, 0}] = marks_[{row, size.columns - 1}] = Mark::Bush;
    for (int column = 0; column < size.columns; ++column)
        marks_[{0, column}] = marks_[{size.rows - 1, column}] = Mark::Bush;
}

std::optional<Cell> FieldMap::lookAround(Cell from, const std::function<Entity(Direction)>& look) {
    std::optional<Cell> animal;
    for (const Direction direction : Direction::all()) {
        const Entity thing = look(direction);
        for (Cell cell = from; cell != thing.cell(); cell = cell + direction.delta())
            marks_[cell] = Mark::Grass;
        if (!thing.isBush())
            animal = thing.cell();
        else if (!isBush(thing.cell()))
            bushes_.push_back(thing.cell());
        marks_[thing.cell()] = thing.isBush() ? Mark::Bush : Mark::Grass;
    }
    return animal;
}

bool FieldMap::mayBeLone(Cell bush) const {
    return std::ranges::all_of(
        fourSides, [&](Cell side) { return size().contains(bush + side) && !isBush(bush + side); });
}

bool FieldMap::isSurelyLone(Cell bush) const {
    return std::ranges::all_of(fourSides,
                               [&](Cell side) { return marks_[bush + side] == Mark::Grass; });
}

std::optional<Cell> FieldMap::bushBeside(Cell cell) const {
    std::optional<Cell> found;
    for (const Cell side : fourSides)
        if (isBush(cell + side) && mayBeLone(cell + side) && (!found || isSurelyLone(cell + side)))
            found = cell + side;
    return found;
}

std::optional<Cell> FieldMap::loneBushBeside(Cell cell) const {
    const std::optional<Cell> bush = bushBeside(cell);
    return bush && isSurelyLone(*bush) ? bush : std::nullopt;
}

double FieldMap::stepsToSafety(Cell cell) const {
    double least = HUGE_VAL;
    for (const Cell bush : bushes_) {
        if (!mayBeLone(bush))
            continue;
        for (const Cell side : fourSides) {
            // The bush hides its far side, so the rabbit would still have to go round and look.
            const int detour = marks_[bush - side] == Mark::Unknown ? 2 : 0;
            least = std::min(least, walk(cell, bush + side) + detour);
        }
    }
    return least < HUGE_VAL ? least : stepsToUnseen(cell);
}

double FieldMap::stepsToUnseen(Cell cell) const {
    int revealed = 0;
    for (const Direction direction : Direction::all())
        for (Cell seen = cell + direction.delta(); !isBush(seen); seen = seen + direction.delta())
            revealed += marks_[seen] == Mark::Unknown ? 1 : 0;
    const Cell middle{size().rows / 2, size().columns / 2};
    return 8 - 0.1 * revealed + 0.3 * walk(cell, middle);
}

} // namespace warren::rabbit
