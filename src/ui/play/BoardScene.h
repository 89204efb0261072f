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

    /// What a debugger lays over the board. Its cells are as a Trace counts them.
    struct Drawing {
        QList<Trace::Tint> tints;
        QList<Cell> sight; ///< A line of sight, from who looked to what they saw.

        bool operator==(const Drawing&) const = default;
    };

    /// The numbers that a program knows some of the scene's rows and columns by.
    struct Numbering {
        Cell corner; ///< The top left one that has them, in the scene.
        Size size;
        Cell first;      ///< Its numbers.
        int rowStep = 1; ///< What each row down adds.
    };

    /// Shows the position at the timeline's cursor. Follow it with setProgress().
    virtual void showPosition(const Timeline& timeline, Sight sight) = 0;
    /// Draws the last move as this far done, from 0 to 1, and the flourish after it.
    virtual void setProgress(double progress) = 0;
    /// Where the player is, to keep in view.
    virtual QPointF focusPoint() const = 0;

    /// How long the position shown goes on moving after its last move, in milliseconds: an ending
    /// plays out, or a force field shimmers.
    virtual int flourishTime() const { return 0; }
    /// How far that has got: 0 while a move is under way, and 1 at rest.
    void setFlourish(double flourish) { flourish_ = flourish; }
    double flourish() const { return flourish_; }
    /// What a stage is filled with round the board. White text must show on it.
    virtual QColor backdrop() const { return 0x2b3446; }
    /// Whether its view has put that backdrop behind it.
    bool isOnStage() const { return isOnStage_; }
    void setOnStage(bool onStage) { isOnStage_ = onStage; }
    /// All of the scene that its view shows, which may be more than the scene's rectangle.
    /// Others may draw over a band of height `covered` along its top.
    virtual void setVisibleArea(const QRectF& area, double covered);
    QRectF visibleArea() const { return visibleArea_.isEmpty() ? sceneRect() : visibleArea_; }
    double covered() const { return covered_; }

    /// Nothing if what is on show is no grid.
    virtual std::optional<Numbering> numbering() const { return std::nullopt; }
    void setDrawing(const Drawing& drawing);
    const Drawing& drawing() const { return drawing_; }

    /// Shows a position with nothing left to animate.
    void showStill(const Timeline& timeline, Sight sight);
    /// Draws everything afresh, as after a change of palette.
    void redraw();
    /// The board on a clear background, `longerSide` pixels across.
    QImage picture(int longerSide) { return pictureOf(sceneRect(), longerSide); }
    /// The same of the few cells round the player.
    QImage closeUp(int longerSide);

    /// Cells count from the top left of the scene's origin.
    static QRectF rectOf(Cell cell) {
        return {cell.column * cellSide, cell.row * cellSide, cellSide, cellSide};
    }
    static QPointF centreOf(Cell cell) { return rectOf(cell).center(); }
    static Cell cellAt(QPointF point);
    /// Calls `visit` with each cell of a board that lies in `area`.
    static void forEachCellIn(const QRectF& area, Size size,
                              const std::function<void(Cell)>& visit);

protected:
    /// Where a cell of a Drawing is in the scene; empty if it is not on the board.
    virtual QPolygonF outlineOf(Cell /*cell*/) const { return {}; }

private:
    QImage pictureOf(const QRectF& area, int longerSide);
    void paintDrawing(QPainter& painter) const;

    Drawing drawing_;
    Layer* overlay_ = nullptr; ///< Made when there is first something to draw.
    double flourish_ = 1;
    bool isOnStage_ = false;
    QRectF visibleArea_;
    double covered_ = 0;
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

/// A label on a rounded plate, which may be clear. It is quick to draw again.
void drawBadge(QPainter& painter, const QRectF& rect, const QString& text, int height,
               const QColor& ink, const QColor& plate, const QColor& edge = Qt::transparent);

/// Text centred in `rect`, `height` scene units tall.
void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour,
               int height);

} // namespace warren
