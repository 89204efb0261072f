#pragma once

#include "core/Timeline.h"
#include "ui/play/Layer.h"

#include <QGraphicsItem>
#include <QGraphicsScene>

#include <functional>

namespace warren {

/// What every game's View is: a scene that draws a position, and the way there from the last.
/// It keeps copies of what it draws, and knows no rules.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    enum class Sight { Player, Everything, Editor };
    static constexpr double cellSide = 64;

    /// Shows the position at the timeline's cursor. Follow it with setProgress().
    virtual void showPosition(const Timeline& timeline, Sight sight) = 0;
    /// Draws the last move as this far done, from 0 to 1.
    virtual void setProgress(double progress) = 0;
    /// Where the player is, to keep in view.
    virtual QPointF focusPoint() const = 0;

    /// Both of the above, with nothing left to animate.
    void showStill(const Timeline& timeline, Sight sight);
    /// Draws everything afresh, as after a change of palette.
    void redraw();
    /// The board on a clear background, `longerSide` pixels across.
    QImage picture(int longerSide);

    /// Cells count from the top left of the scene's origin.
    static QRectF rectOf(Cell cell) {
        return {cell.column * cellSide, cell.row * cellSide, cellSide, cellSide};
    }
    static QPointF centreOf(Cell cell) { return rectOf(cell).center(); }
    static Cell cellAt(QPointF point);
    /// Calls `visit` with each cell of a board that lies in `area`.
    static void forEachCellIn(const QRectF& area, Size size,
                              const std::function<void(Cell)>& visit);
};

/// A figure that moves about a board, centred on its position.
class Sprite final : public QGraphicsItem {
public:
    /// The scene owns it.
    Sprite(QGraphicsScene& scene, QString art, double side);

    void setMirrored(bool mirrored) { mirrored_ = mirrored; }
    /// Eases from one point to another, rising by `hop` on the way.
    void glide(QPointF from, QPointF to, double progress, double hop = 0);
    /// Leans towards `to` and comes back.
    void bump(QPointF from, QPointF to, double progress);

    QRectF boundingRect() const override { return {-side_ / 2, -side_ / 2, side_, side_}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QString art_;
    double side_;
    bool mirrored_ = false;
};

/// Text centred in `rect`, `height` scene units tall.
void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour,
               int height);

} // namespace warren
