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

/// Returns the offset to the next cell on a map with north at the top.
constexpr Cell deltaOf(Side side) {
    return std::array<Cell, 4>{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}}[side];
}

/// Returns the untranslated word that level files and the protocol use.
QString wordFor(Side side);
/// Returns the translated name, for display.
QString nameOf(Side side);
/// Parses a side's word or any prefix of it, ignoring case.
std::optional<Side> sideNamed(const QString& word);

/// A room and its doors. Each door is one-way, and does not own the room that it leads to.
class Room {
public:
    explicit Room(bool hasDemon = false) : hasDemon_(hasDemon) {}

    /// A null room stands for a wall.
    void setRooms(const Room* north, const Room* south, const Room* east, const Room* west) {
        doors_ = {north, south, east, west};
    }
    bool hasDemon() const { return hasDemon_; }
    const Room* getDoor(Side side) const { return doors_[side]; }
    const Room* getDoor(const QString& side) const;

private:
    std::array<const Room*, 4> doors_{};
    bool hasDemon_;
};

} // namespace warren::demon
