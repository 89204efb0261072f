#pragma once

#include "games/demon/Layout.h"
#include "games/demon/Model.h"
#include "ui/play/BoardScene.h"

namespace warren::demon {

/// What there is to draw of a maze. With the player's sight it is made from their notes alone,
/// so neither its rooms nor its extent give anything away.
class Map {
public:
    struct Wall {
        Notes::Wall kind = Notes::Wall::Unknown;
        std::optional<Cell> leadsTo = {};
        bool isTwoWay = false; ///< Known to have a matching door back.
    };

    struct Chamber {
        Cell cell;
        QString label;
        bool isVisited = false;
        std::array<Wall, 4> walls = {};
    };

    Map() = default;
    Map(const Model& model, BoardScene::Sight sight);

    const std::vector<Chamber>& chambers() const { return chambers_; }
    std::optional<Cell> demon() const { return demon_; }
    /// Rooms by their number of first visit.
    Cell cellOfNumber(int number) const { return visited_[number]; }
    int numberAt(Cell cell) const;

private:
    void addKnown(const Notes& notes);
    void addAll(const Model& model, const Layout& layout, bool named);

    std::vector<Chamber> chambers_;
    std::vector<Cell> visited_;
    std::optional<Cell> demon_;
};

} // namespace warren::demon
