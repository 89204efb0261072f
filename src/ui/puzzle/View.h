#pragma once

#include "games/puzzle/Puzzle.h"
#include "ui/play/BoardScene.h"

namespace warren::puzzle {

/// Draws the room from above, with the door in the far wall.
class View final : public BoardScene {
public:
    View();

    void showPosition(const Timeline& timeline, Sight sight) override;
    void setProgress(double progress) override;
    QPointF focusPoint() const override { return walker_->pos(); }

    /// Puts the player on a tile, and shows the fields in the door.
    void display(int x, int y, bool yellowField, bool redField);

private:
    void paintFloor(QPainter& painter, const QRectF& area) const;
    void paintDoor(QPainter& painter) const;

    std::optional<Puzzle> puzzle_;
    bool showsAll_ = false;
    Position shown_;
    Cell heading_; ///< Of the last move, permitted or not.
    bool wasRefused_ = false;
    Layer* floor_;
    Layer* door_;
    Sprite* walker_;
};

} // namespace warren::puzzle
