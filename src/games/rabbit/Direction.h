#pragma once

// Standard C++ only: the C++ player kit includes this file.

#include "core/Grid.h"

#include <array>
#include <optional>

namespace warren::rabbit {

/// One of the eight points of the compass.
class Direction {
public:
    static constexpr int NUM_DIRECTIONS = 8;
    static const Direction NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST;

    /// North turned clockwise by `eighths` of a circle.
    constexpr explicit Direction(int eighths = 0) : index_(eighths & 7) {}
    bool operator==(const Direction&) const = default;

    /// The change of column: east is +1.
    constexpr int getDeltaX() const { return deltas[index_].column; }
    /// The change of row: north is +1.
    constexpr int getDeltaY() const { return deltas[index_].row; }
    /// This direction turned clockwise by `n` times 45 degrees. Any integer will do.
    constexpr Direction rotate(int n) const { return Direction(index_ + (n & 7)); }
    constexpr const char* toString() const { return names[index_]; }

    /// 0 for north, and on round clockwise to 7.
    constexpr int index() const { return index_; }
    constexpr Cell delta() const { return deltas[index_]; }

    /// All eight, from north round clockwise.
    static constexpr std::array<Direction, NUM_DIRECTIONS> all() {
        return {Direction(0), Direction(1), Direction(2), Direction(3),
                Direction(4), Direction(5), Direction(6), Direction(7)};
    }

private:
    static constexpr std::array<Cell, NUM_DIRECTIONS> deltas{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    static constexpr std::array<const char*, NUM_DIRECTIONS> names{
        "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"};

    int index_;
};

inline constexpr Direction Direction::NORTH{0}, Direction::NORTHEAST{1}, Direction::EAST{2},
    Direction::SOUTHEAST{3}, Direction::SOUTH{4}, Direction::SOUTHWEST{5}, Direction::WEST{6},
    Direction::NORTHWEST{7};

/// An animal's move: a direction, or none. It works like std::optional<Direction>, but fits in one
/// word, which makes a hunt markedly faster.
class Decision {
public:
    constexpr Decision() = default;
    constexpr Decision(Direction direction) : index_(direction.index()) {}
    constexpr Decision(std::nullopt_t /*none*/) {}
    bool operator==(const Decision&) const = default;

    constexpr explicit operator bool() const { return index_ != Direction::NUM_DIRECTIONS; }
    /// The direction, if there is one.
    constexpr Direction operator*() const { return Direction(index_); }
    constexpr Cell delta() const { return deltas[index_]; }
    /// The direction's index, or 8 for none.
    constexpr int index() const { return index_; }

private:
    static constexpr std::array<Cell, Direction::NUM_DIRECTIONS + 1> deltas = [] {
        std::array<Cell, Direction::NUM_DIRECTIONS + 1> all{};
        for (const Direction direction : Direction::all())
            all[direction.index()] = direction.delta();
        return all;
    }();

    int index_ = Direction::NUM_DIRECTIONS;
};

inline constexpr Decision stay;

/// Returns the direction from `from` to `to`, or `stay` if they share no row, column or diagonal.
inline Decision lineBetween(Cell from, Cell to) {
    const Cell gap = to - from;
    if (gap.row * gap.column * (gap.row * gap.row - gap.column * gap.column) != 0 || from == to)
        return stay;
    static constexpr std::array<int, 9> bySigns{5, 4, 3, 6, 0, 2, 7, 0, 1};
    const auto sign = [](int number) { return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0); };
    return Direction(bySigns[4 + 3 * sign(gap.row) + sign(gap.column)]);
}

} // namespace warren::rabbit
