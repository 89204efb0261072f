#pragma once

#include "games/demon/CostsBySide.h"
#include "games/demon/Layout.h"
#include "ui/play/BoardScene.h"

namespace warren::demon {

/// The rooms and walls of a maze, laid out for drawing. With Sight::Player the map holds only what
/// is in the player's notes, so neither its rooms nor its extent give anything away.
class Map {
public:
    /// Says whether the room beyond a door has a matching door back.
    enum class Back { Untried, Door, None };

    struct Wall {
        Notes::Wall kind = Notes::Wall::Unknown;
        std::optional<Cell> leadsTo = {};
        Back back = Back::Untried;
        QString target = {}; ///< The destination's label, if the door does not lead straight there.
        int paid = 0;
    };

    struct MapRoom {
        Cell cell;
        QString label;
        bool isVisited = false;
        std::array<Wall, 4> walls = {};
    };

    Map() = default;
    /// `costs` must describe the same position as `model`.
    Map(const Model& model, const CostsBySide& costs, BoardScene::Sight sight);

    /// Maps a whole maze. Each room is labelled with its name, and its number is its index.
    explicit Map(const Maze& maze);

    const std::vector<MapRoom>& rooms() const { return rooms_; }
    std::optional<Cell> demon() const { return demon_; }
    /// Rooms are numbered from 0 in order of first visit. numberAt() gives noRoom for other cells.
    Cell cellOfNumber(int number) const { return visited_[number]; }
    int numberAt(Cell cell) const;
    int visitedCount() const { return static_cast<int>(visited_.size()); }

private:
    void addKnown(const Model& model, const CostsBySide& costs);
    void addAll(const Model& model, const CostsBySide& costs, const Layout& layout, bool named);
    void addWalls(const Maze& maze, const Layout& layout, bool hasTargets);

    std::vector<MapRoom> rooms_;
    std::vector<Cell> visited_;
    std::optional<Cell> demon_;
};

} // namespace warren::demon
