#pragma once

#include "core/Grid.h"

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace warren::demon {

enum Side : std::uint8_t { North, South, East, West };
constexpr std::array<Side, 4> allSides{North, South, East, West};

constexpr Side opposite(Side side) {
    return static_cast<Side>(side ^ 1);
}

/// The way to the next cell on a map with north at the top.
constexpr Cell deltaOf(Side side) {
    return std::array<Cell, 4>{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}}[side];
}

/// A side's word in level files and in the protocol.
QString wordFor(Side side);
/// A side's name for people to read.
QString nameOf(Side side);
/// The side with this word or first letter, in any letter case.
std::optional<Side> sideNamed(const QString& word);

/// A room and its doors. A door leads one way, to a room that someone else keeps alive.
class Room {
public:
    explicit Room(bool hasDemon = false) : hasDemon_(hasDemon) {}

    /// Null stands for a wall.
    void setRooms(const Room* north, const Room* south, const Room* east, const Room* west) {
        doors_ = {north, south, east, west};
    }
    bool hasDemon() const { return hasDemon_; }
    /// The room beyond that side, or null.
    const Room* getDoor(Side side) const { return doors_[side]; }
    const Room* getDoor(const QString& side) const;

private:
    std::array<const Room*, 4> doors_{};
    bool hasDemon_;
};

} // namespace warren::demon
