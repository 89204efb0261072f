#pragma once

#include "ui/puzzle/WalkFrame.h"

namespace warren::puzzle {

/// The room from inside, in perspective: the eye is just behind the walker, facing the door.
/// Places on the floor are in tiles from the far left corner.
class Room {
public:
    /// The part of the picture that must be in view. The walls go on beyond it.
    static constexpr QRectF frame{-470, 0, 940, 800};

    /// `moment` must outlast it.
    explicit Room(const WalkFrame& moment);

    /// `area` is all that is in view.
    void paint(QPainter& painter, const QRectF& area) const;
    /// Where a point `height` tiles above a place is in the picture.
    QPointF project(QPointF place, double height = 0) const;
    /// The place on the floor at a point of the picture, which may be beyond the walls.
    QPointF placeAt(QPointF point) const;

private:
    double depthOf(double y) const { return eye_.y() - y; }
    /// Fades a colour into the gloom, by how far off the row `y` is.
    QColor lit(QRgb colour, double y) const;
    QPolygonF onFloor(const QPolygonF& places, QPointF offset = {}) const;
    /// The upright face between two places.
    QPolygonF upright(QPointF from, QPointF to, double top, double bottom = 0) const;
    bool isInView(Cell cell, const QRectF& area) const;
    void paintWalls(QPainter& painter, const QRectF& area) const;
    void paintFloor(QPainter& painter, const QRectF& area) const;
    void paintTiles(QPainter& painter, Cell first, int count) const;
    void paintDoor(QPainter& painter) const;
    void paintPillar(QPainter& painter, Cell cell) const;
    void paintWalker(QPainter& painter) const;

    const WalkFrame& moment_;
    Size size_;
    QPointF eye_;
};

} // namespace warren::puzzle
