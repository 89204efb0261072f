#pragma once

#include "core/Timeline.h"
#include "ui/play/Layer.h"

#include <QGraphicsScene>

#include <functional>

namespace warren {

/// The base class of every game's View. It draws a position and animates the move that led there.
/// It keeps copies of what it draws, and knows no rules.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    enum class Sight { Player, Everything, Editor };
    static constexpr double cellSide = 64;

    /// The debugger's overlay on the board. Cells use the coordinates of a Trace.
    struct Drawing {
        QList<Trace::Tint> tints;
        QList<Cell> sight; ///< A line of sight, from the looker to the cell that was seen.

        bool operator==(const Drawing&) const = default;
    };

    /// Describes the row and column numbers that a program uses for the board.
    struct Numbering {
        Cell corner; ///< The top left numbered cell, in scene cells.
        Size size;
        Cell first;      ///< The row and column numbers of `corner`.
        int rowStep = 1; ///< The change in the row number from one row to the next below.
    };

    /// Shows the position at the timeline's cursor. Follow it with setProgress().
    virtual void showPosition(const Timeline& timeline, Sight sight) = 0;
    /// Draws the last move at `progress`, from 0 to 1, and the flourish at flourish().
    virtual void setProgress(double progress) = 0;
    /// Returns the player's position, which a zoomed view keeps in sight.
    virtual QPointF focusPoint() const = 0;

    /// Returns the length in milliseconds of the flourish: the animation that follows the last
    /// move, such as an ending or a force field's shimmer.
    virtual int flourishTime() const { return 0; }
    /// Sets the flourish's progress, which is 0 during a move and 1 at rest.
    void setFlourish(double flourish) { flourish_ = flourish; }
    double flourish() const { return flourish_; }
    /// Returns the colour around the board, which must be dark enough for white text.
    virtual QColor backdrop() const { return 0x2b3446; }
    /// Returns whether the view paints backdrop() behind the scene.
    bool isOnStage() const { return isOnStage_; }
    void setOnStage(bool onStage) { isOnStage_ = onStage; }
    /// Sets the area that the view shows, which may exceed sceneRect(). Other widgets may cover a
    /// band of height `coveredHeight` along the top.
    virtual void setVisibleArea(const QRectF& area, double coveredHeight);
    QRectF visibleArea() const { return visibleArea_.isEmpty() ? sceneRect() : visibleArea_; }
    double coveredHeight() const { return coveredHeight_; }

    /// Returns nullopt if the board is not drawn as a grid.
    virtual std::optional<Numbering> numbering() const { return std::nullopt; }
    void setDrawing(const Drawing& drawing);
    const Drawing& drawing() const { return drawing_; }

    /// Shows a position with nothing left to animate.
    void showStill(const Timeline& timeline, Sight sight);
    /// Repaints every Layer, for example after a change of palette.
    void redraw();
    /// Renders the board on a transparent background, with a longer side of `longerSide` pixels.
    QImage picture(int longerSide) { return pictureOf(sceneRect(), longerSide); }
    /// Renders the cells around the player, in the same way as picture().
    QImage closeUp(int longerSide);

    /// Cell (0, 0) has its top left corner at the scene's origin.
    static QRectF rectOf(Cell cell) {
        return {cell.column * cellSide, cell.row * cellSide, cellSide, cellSide};
    }
    static QPointF centreOf(Cell cell) { return rectOf(cell).center(); }
    static Cell cellAt(QPointF point);
    static void forEachCellIn(const QRectF& area, Size size,
                              const std::function<void(Cell)>& visit);

protected:
    /// Returns the outline of a Drawing's cell in the scene, or an empty polygon if off the board.
    virtual QPolygonF outlineOf(Cell /*cell*/) const { return {}; }

private:
    QImage pictureOf(const QRectF& area, int longerSide);
    void paintDrawing(QPainter& painter) const;

    Drawing drawing_;
    Layer* overlay_ = nullptr; ///< The overlay is created on first use.
    double flourish_ = 1;
    bool isOnStage_ = false;
    QRectF visibleArea_;
    double coveredHeight_ = 0;
};

/// A picture that moves about a board, centred on its position. The scene owns the sprite.
class Sprite final : public QGraphicsItem {
public:
    Sprite(QGraphicsScene& scene, QString art, double side);

    void setMirrored(bool mirrored) { mirrored_ = mirrored; }
    /// Places the sprite along an eased path between two points, in an arc of height `hop`.
    void glide(QPointF from, QPointF to, double progress, double hop = 0);
    /// Places the sprite along a short move towards `to` and back.
    void bump(QPointF from, QPointF to, double progress);

    QRectF boundingRect() const override { return {-side_ / 2, -side_ / 2, side_, side_}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QString art_;
    double side_;
    bool mirrored_ = false;
};

/// Draws a cached label on a rounded background. `height` is the font size in scene units.
void drawBadge(QPainter& painter, const QRectF& rect, const QString& text, int height,
               const QColor& textColour, const QColor& background,
               const QColor& border = Qt::transparent);

} // namespace warren
