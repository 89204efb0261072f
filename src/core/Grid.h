#pragma once

// Standard C++ only: the C++ player kit includes this file.

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace warren {

struct Cell {
    int row = 0;
    int column = 0;

    // Compares both members at once, to avoid a branch.
    constexpr bool operator==(const Cell& other) const {
        return ((row ^ other.row) | (column ^ other.column)) == 0;
    }
    bool operator<(const Cell& other) const {
        return row != other.row ? row < other.row : column < other.column;
    }
    Cell operator+(Cell other) const { return {row + other.row, column + other.column}; }
    Cell operator-(Cell other) const { return {row - other.row, column - other.column}; }
    Cell operator*(int times) const { return {row * times, column * times}; }

    /// The number of king's moves to `other`.
    int distanceTo(Cell other) const {
        return std::max(std::abs(row - other.row), std::abs(column - other.column));
    }
};

struct Size {
    int rows = 0;
    int columns = 0;

    bool operator==(const Size&) const = default;
    int area() const { return rows * columns; }
    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }
    int indexOf(Cell cell) const { return cell.row * columns + cell.column; }
    Cell cellAt(int index) const { return {index / columns, index % columns}; }
};

/// One value for each cell of a board. Cells must lie within size().
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, T value = T())
        : size_(size), values_(static_cast<std::size_t>(size.area()), value) {}

    bool operator==(const Grid&) const = default;
    Size size() const { return size_; }
    T& operator[](Cell cell) { return values_[static_cast<std::size_t>(size_.indexOf(cell))]; }
    const T& operator[](Cell cell) const {
        return values_[static_cast<std::size_t>(size_.indexOf(cell))];
    }
    /// Returns the value at an index from Size::indexOf(). The index is not checked.
    T& atIndex(int index) { return values_[static_cast<std::size_t>(index)]; }
    const std::vector<T>& values() const { return values_; }

private:
    Size size_;
    std::vector<T> values_;
};

/// Calls `visit` with each cell of a board, row by row.
template <typename Visit>
void forEachCell(Size size, Visit visit) {
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column)
            visit(Cell{row, column});
}

} // namespace warren
