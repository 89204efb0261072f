#pragma once

#include "games/demon/Search.h"
#include "ui/demon/Map.h"

namespace warren::demon {

/// Draws the map as it is discovered, and at the end the whole maze with its demon.
class View final : public BoardScene {
public:
    View();

    void showPosition(const Timeline& timeline, Sight sight) override;
    void setProgress(double progress) override;
    int flourishTime() const override { return isFound_ ? 1400 : 0; }
    QColor backdrop() const override;
    QPointF focusPoint() const override { return walker_->pos(); }

    /// Shows a maze from a student's own model, with the player at `maze.start` if that is a room.
    /// setProgress() then animates the move from the player's previous room.
    void showMaze(const Maze& maze, const QList<int>& demons);
    const Map& map() const { return map_; }

protected:
    QPolygonF outlineOf(Cell cell) const override;

private:
    void updateExtent();
    void paintMaze(QPainter& painter, const QRectF& area) const;
    void paintEffects(QPainter& painter) const;

    Map map_;
    Cell here_;
    std::optional<Cell> cameFrom_;
    QList<Cell> demons_;
    std::optional<Search::Entry> last_;
    bool isEditing_ = false;
    bool isWhole_ = false;
    bool isFound_ = false;
    double progress_ = 1;
    QRectF extentBefore_;
    QRectF extentNow_;
    Layer* backdrop_;
    Layer* maze_;
    Layer* effects_;
    Sprite* demon_;
    Sprite* walker_;
};

} // namespace warren::demon
