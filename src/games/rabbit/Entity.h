#pragma once

// Standard C++ only: the C++ player kit includes this file.

#include "core/Grid.h"

namespace warren::rabbit {

/// A bush or animal on the field. Two entities are equal if they have the same kind and cell.
class Entity {
public:
    enum class Kind { Bush, Rabbit, Fox };

    Entity(Kind kind, Cell cell) : cell_(cell), kind_(kind) {}
    bool operator==(const Entity&) const = default;

    bool isBush() const { return kind_ == Kind::Bush; }
    bool isRabbit() const { return kind_ == Kind::Rabbit; }
    bool isFox() const { return kind_ == Kind::Fox; }
    int getRow() const { return cell_.row; }
    int getColumn() const { return cell_.column; }
    /// The larger of the differences in row and in column.
    int distanceTo(const Entity& other) const { return cell_.distanceTo(other.cell_); }

    Kind kind() const { return kind_; }
    Cell cell() const { return cell_; }

private:
    Cell cell_;
    Kind kind_;
};

} // namespace warren::rabbit
