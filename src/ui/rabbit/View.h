#pragma once

#include "games/rabbit/Hunt.h"
#include "games/rabbit/Sightings.h"
#include "ui/play/BoardScene.h"

#include <set>

namespace warren::rabbit {

inline Side sideToMove(const Model& model) {
    return model.isFoxTurn() ? Side::Fox : Side::Rabbit;
}

/// Returns what the animal on `side` sees now, whichever animal is to move.
inline Sight sightFrom(Side side, const Model& model) {
    return side == Side::Fox ? model.foxsSight() : model.rabbitsSight();
}

/// Draws a hunt: the field, the animals, their trails, and the lines that they looked along. With
/// Sight::Player, fog hides whatever the player's animal cannot see.
class View final : public BoardScene {
public:
    View();

    void showPosition(const Timeline& timeline, Sight sight) override;
    void setProgress(double progress) override;
    int flourishTime() const override { return model_ && model_->isOver() ? 1300 : 0; }
    QColor backdrop() const override;
    QPointF focusPoint() const override { return own().sprite->pos(); }

    std::optional<Numbering> numbering() const override;

    /// Converts between model rows, which count northwards, and scene rows, which count down.
    static Cell onScreen(Cell cell, Size size) { return {size.rows - 1 - cell.row, cell.column}; }

protected:
    QPolygonF outlineOf(Cell cell) const override;

private:
    /// A line that an animal looked along.
    struct Look {
        QLineF line;
        bool sawOther;
    };

    struct Animal {
        Sprite* sprite;
        QColor colour = {};
        QList<QPointF> trail = {}; ///< The starting point, then the point after each turn.
        QList<Look> looks = {};    ///< The looks made in the animal's last turn.
    };

    const Animal& own() const { return side_ == Side::Fox ? fox_ : rabbit_; }
    const Animal& other() const { return side_ == Side::Fox ? rabbit_ : fox_; }
    bool movedLast(const Animal& animal) const { return (&animal == &rabbit_) == rabbitMovedLast_; }
    QPointF placeOf(Cell cell) const { return centreOf(onScreen(cell, size_)); }
    QList<Look> looksOf(const Model& model, const Move& move) const;
    void rebuildTrails(const Timeline& timeline);
    void paintGround(QPainter& painter, const QRectF& area) const;
    void paintBelowAnimals(QPainter& painter);
    void paintSightLines(QPainter& painter) const;
    void paintTrailAndLooks(QPainter& painter, const Animal& animal) const;

    void paintAboveAnimals(QPainter& painter) const;
    void playEnding();

    std::optional<Model> model_;
    std::optional<Sighting> lastSeen_;
    Size size_;
    Side side_ = Side::Rabbit;
    bool isFoggy_ = false;
    bool marksTurn_ = false;
    bool rabbitMovedLast_ = false;
    std::set<Cell> bushesSeen_;
    double progress_ = 1;
    Layer* ground_;
    Layer* belowAnimals_;
    Layer* aboveAnimals_;
    Animal rabbit_;
    Animal fox_;
};

} // namespace warren::rabbit
