#pragma once

#include "ui/puzzle/WalkFrame.h"

namespace warren::puzzle {

/// Paints the room in perspective, from a camera just behind the walker that faces the door. A
/// "place" is a point on the floor, measured in tiles from the far left corner.
class Room {
public:
    /// The part of the picture that must be visible. The walls extend beyond this rectangle.
    static constexpr QRectF frame{-470, 0, 940, 800};

    /// `state` must outlive the Room.
    explicit Room(const WalkFrame& state);

    /// `area` is the whole visible part of the picture.
    void paint(QPainter& painter, const QRectF& area) const;
    /// Returns the picture coordinates of the point `height` tiles above `place`.
    QPointF project(QPointF place, double height = 0) const;
    QPolygonF onFloor(const QPolygonF& places, QPointF offset = {}) const;
    /// Returns the place that is drawn at `point`, which may lie outside the walls.
    QPointF placeAt(QPointF point) const;

private:
    double depthOf(double y) const { return camera_.y() - y; }
    /// Darkens a colour according to the distance of row `y` from the camera.
    QColor shaded(QRgb colour, double y) const;
    /// Returns the projected outline of a vertical face between two places.
    QPolygonF verticalFace(QPointF from, QPointF to, double top, double bottom = 0) const;
    bool isInView(Cell cell, const QRectF& area) const;
    void paintWalls(QPainter& painter, const QRectF& area) const;
    void paintFloor(QPainter& painter, const QRectF& area) const;
    void paintTiles(QPainter& painter, Cell first, int count) const;
    void paintDoor(QPainter& painter) const;
    void paintPillar(QPainter& painter, Cell cell) const;
    void paintWalker(QPainter& painter) const;

    const WalkFrame& state_;
    Size size_;
    QPointF camera_;
};

} // namespace warren::puzzle
