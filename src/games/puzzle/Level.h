#pragma once

#include "core/Grid.h"
#include "core/LevelText.h"

#include <array>
#include <cstdint>

namespace warren::puzzle {

/// The force fields that are on, as bits.
enum Fields : std::uint8_t { NoField = 0, RedField = 1, YellowField = 2, BothFields = 3 };

/// A floor tile's value is the field that it flips.
enum class Tile : std::uint8_t {
    Plain = NoField,
    Red = RedField,
    Yellow = YellowField,
    Pillar = 4
};

enum Step : std::uint8_t { Forward, Backward, Left, Right };
constexpr std::array<Step, 4> allSteps{Forward, Backward, Left, Right};

constexpr Cell deltaOf(Step step) {
    return std::array<Cell, 4>{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}}[step];
}

struct Position {
    Cell cell; ///< The handout's y is the row, and its x the column.
    Fields fields = NoField;

    bool operator==(const Position&) const = default;
};

/// A puzzle's room in its starting state.
struct Level {
    static constexpr int minSide = 3;
    static constexpr int maxSide = 32;

    Grid<Tile> tiles;
    Position start;
    Cell door;

    /// Creates a plain floor, with the start and the door in their default places.
    explicit Level(Size size);
    /// Parses a level without checking that it can be solved. Throws InputError.
    static Level read(const LevelText& text);
    /// Returns the body of a level file.
    QString text() const;

    bool operator==(const Level&) const = default;
    bool permits(Cell cell) const {
        return tiles.size().contains(cell) && tiles[cell] != Tile::Pillar;
    }
    /// Returns the fields that are on after stepping onto `cell`.
    Fields toggled(Fields fields, Cell cell) const {
        return static_cast<Fields>(fields ^ static_cast<int>(tiles[cell]));
    }
    bool isExit(Position position) const { return position == Position{door, NoField}; }
};

} // namespace warren::puzzle
