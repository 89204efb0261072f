#pragma once

#include "ui/play/BoardScene.h"
#include "ui/puzzle/WalkFrame.h"

namespace warren::puzzle {

/// Draws Force Field as a plan alone, or as a perspective view and a plan with one of them inset.
class View final : public BoardScene {
public:
    enum class Layout { PlanAlone, RoomLarge, PlanLarge };

    explicit View(Layout layout = Layout::PlanAlone);

    void showPosition(const Timeline& timeline, Sight sight) override;
    void setProgress(double progress) override;
    int flourishTime() const override;
    QColor backdrop() const override { return 0x171c28; }
    void setVisibleArea(const QRectF& area, double coveredHeight) override;
    QPointF focusPoint() const override;
    std::optional<Numbering> numbering() const override;

    /// Shows a room with every tile known and nobody in it, for display() to fill.
    void showRoom(const Level& level);
    /// Puts the player on a tile, or in the wall, and shows the fields in the door. After
    /// showRoom(), setProgress() animates the move from the previous display().
    void display(int x, int y, bool yellowField, bool redField);
    /// Draws an arrow on the floor, until the next position.
    void showHint(Step step);
    Layout layout() const { return layout_; }
    void setLayout(Layout layout);
    /// Returns the rectangle of the inset picture, which is empty if there is no inset.
    QRectF inset() const { return inset_; }
    /// These map between tiles and points in the main picture. A tile may lie outside the walls.
    QPointF pointOf(Cell cell) const;
    Cell tileAt(QPointF point) const;

protected:
    QPolygonF outlineOf(Cell cell) const override;

private:
    void setState(WalkFrame next);
    void arrange();
    void paintRoom(QPainter& painter) const;
    void paintConfetti(QPainter& painter) const;

    Layout layout_;
    std::optional<WalkFrame> state_;
    Position shown_;
    bool followsRules_ = true;
    Fields fieldsBefore_ = NoField;
    Cell heading_; ///< The direction of the last move, even a refused one.
    bool wasRefused_ = false;
    QRectF inset_;
    Layer* room_;
    Layer* floor_;
    Layer* figures_;
    Layer* confetti_;
};

} // namespace warren::puzzle
