#pragma once

#include "games/demon/CostsBySide.h"
#include "games/demon/Layout.h"
#include "ui/play/BoardScene.h"

namespace warren::demon {

/// What there is to draw of a maze. With the player's sight it is made from their notes alone,
/// so neither its rooms nor its extent give anything away.
class Map {
public:
    /// Whether a door has a matching one on its other side.
    enum class Back { Untried, Door, None };

    struct Wall {
        Notes::Wall kind = Notes::Wall::Unknown;
        std::optional<Cell> leadsTo = {};
        Back back = Back::Untried;
        QString target = {}; ///< The label of the room that it leads to.
        int paid = 0;
    };

    struct MapRoom {
        Cell cell;
        QString label;
        bool isVisited = false;
        std::array<Wall, 4> walls = {};
    };

    Map() = default;
    /// `ledger` is for the same moment as `model`.
    Map(const Model& model, const CostsBySide& ledger, BoardScene::Sight sight);

    /// All of a maze, with its rooms named, numbered by their index, and in the same order.
    explicit Map(const Maze& maze);

    const std::vector<MapRoom>& chambers() const { return chambers_; }
    std::optional<Cell> demon() const { return demon_; }
    /// Rooms by their number of first visit.
    Cell cellOfNumber(int number) const { return visited_[number]; }
    int numberAt(Cell cell) const;
    int visitedCount() const { return static_cast<int>(visited_.size()); }

private:
    void addKnown(const Model& model, const CostsBySide& ledger);
    void addAll(const Model& model, const CostsBySide& ledger, const Layout& layout, bool named);
    void addWalls(const Maze& maze, const Layout& layout, bool hasTargets);

    std::vector<MapRoom> chambers_;
    std::vector<Cell> visited_;
    std::optional<Cell> demon_;
};

} // namespace warren::demon
