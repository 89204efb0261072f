#include "ui/demon/RoomPainting.h"

#include <QPainterPath>

namespace warren::demon::painting {
namespace {

constexpr double halfDoor = 7;
constexpr QRgb litFloor = 0xdccba4;
constexpr QRgb darkFloor = 0x4d4463;
constexpr QRgb stone = 0x8d7bb8;
constexpr QRgb passage = 0x6fd3e8;
constexpr QRgb oneWay = 0xffa63d;

QPointF across(QPointF way) {
    return {-way.y(), way.x()};
}

bool isStraight(const Map::MapRoom& room, Side side) {
    return room.walls[side].leadsTo == room.cell + deltaOf(side);
}

QRectF boxAround(QPointF centre, double width, double height) {
    return {centre - QPointF(width, height) / 2, QSizeF(width, height)};
}

} // namespace

QPointF outward(Side side) {
    return QPoint(deltaOf(side).column, deltaOf(side).row);
}

void drawFloor(QPainter& painter, const Map::MapRoom& room) {
    const QPointF centre = BoardScene::centreOf(room.cell);
    const QColor floor(room.isVisited ? litFloor : darkFloor);
    painter.fillRect(boxAround(centre, 2 * halfSide, 2 * halfSide), floor);
    for (const Side side : allSides) {
        const Map::Wall& wall = room.walls[side];
        if (wall.kind != Notes::Wall::Door)
            continue;
        const bool isCorridor = isStraight(room, side) && wall.back == Map::Back::Door;
        const double length =
            isCorridor ? BoardScene::cellSide / 2 + 0.5 : halfSide + (wall.leadsTo ? 2 : 8);
        const QPointF way = outward(side);
        painter.fillRect(
            QRectF(centre + across(way) * halfDoor, centre + way * length - across(way) * halfDoor)
                .normalized(),
            floor);
    }
}

void drawWalls(QPainter& painter, const Map::MapRoom& room) {
    constexpr double halfWall = 2;
    for (const Side side : allSides) {
        const QPointF way = outward(side);
        const QPointF middle = BoardScene::centreOf(room.cell) + way * halfSide;
        const auto build = [&](double from, double to) {
            painter.fillRect(QRectF(middle + across(way) * from - way * halfWall,
                                    middle + across(way) * to + way * halfWall)
                                 .normalized(),
                             QColor(stone));
        };
        if (room.walls[side].kind == Notes::Wall::Solid) {
            build(-halfSide - halfWall, halfSide + halfWall);
            continue;
        }
        build(-halfSide - halfWall, -halfDoor);
        build(halfDoor, halfSide + halfWall);
    }
}

void drawArrows(QPainter& painter, const Map::MapRoom& room) {
    for (const Side side : allSides) {
        const Map::Wall& wall = room.walls[side];
        if (!isStraight(room, side) || wall.back == Map::Back::Door)
            continue;
        const QPointF way = outward(side);
        const auto at = [&](double along, double aside) {
            return BoardScene::centreOf(room.cell) + way * (halfSide + along) + across(way) * aside;
        };
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(wall.back == Map::Back::None ? oneWay : litFloor));
        painter.drawPolygon(QPolygonF(
            {at(-1, 3.5), at(6, 3.5), at(6, 8), at(15, 0), at(6, -8), at(6, -3.5), at(-1, -3.5)}));
    }
}

void drawPassages(QPainter& painter, const Map::MapRoom& room) {
    for (const Side side : allSides) {
        const Map::Wall& wall = room.walls[side];
        if (!wall.leadsTo || isStraight(room, side))
            continue;
        // The curve ends at the target room's nearest corner, clear of that room's own doors.
        const QPointF way = outward(side);
        const QPointF from = BoardScene::centreOf(room.cell) + way * (halfSide + 4);
        const QPointF target = BoardScene::centreOf(*wall.leadsTo);
        const QPointF corner(from.x() < target.x() ? -1 : 1, from.y() < target.y() ? -1 : 1);
        const QPointF tip = target + corner * (halfSide - 3);
        QPainterPath curve(from);
        curve.cubicTo(from + way * 22, tip + corner * 22, tip + corner * 4);
        painter.strokePath(curve, QPen(QColor(backdropColour), 3.5));
        painter.strokePath(curve, QPen(QColor(passage), 1.5));
        painter.setPen(QPen(QColor(backdropColour), 0.8));
        painter.setBrush(QColor(passage));
        painter.drawPolygon(QPolygonF(
            {tip, tip + corner * 6 + across(corner) * 3, tip + corner * 6 - across(corner) * 3}));
    }
}

void drawLabels(QPainter& painter, const Map::MapRoom& room) {
    const QPointF centre = BoardScene::centreOf(room.cell);
    // A number goes in the corner, clear of the player; a name needs the room's whole width.
    drawBadge(painter,
              {centre - QPointF(halfSide - 2, halfSide - 2),
               QSizeF(room.label.size() <= 2 ? 14 : 2 * halfSide - 4, 10)},
              room.label, 8, QColor(room.isVisited ? 0x4a3c20 : 0xcfc6e6), Qt::transparent);
    for (const Side side : allSides) {
        const Map::Wall& wall = room.walls[side];
        const bool isPortal = !wall.target.isEmpty();
        if (isPortal || wall.kind == Notes::Wall::Unknown) {
            const QRectF disc =
                boxAround(centre + outward(side) * halfSide, wall.target.size() > 2 ? 24 : 14, 14);
            drawBadge(painter, disc, isPortal ? wall.target : "?", 8,
                      isPortal ? QColor(backdropColour) : Qt::white,
                      isPortal ? passage : darkFloor);
        }
        if (wall.paid > 0)
            drawCost(painter, room.cell, side, wall.paid);
    }
}

void drawCost(QPainter& painter, Cell room, Side side, int cost) {
    // The badge goes beside the doorway, clear of the room's number and the neighbour's cost.
    const QString text = '+' + QString::number(cost);
    const QPointF way = outward(side);
    const QRectF badge = boxAround(BoardScene::centreOf(room) + way * (halfSide + 2.5) +
                                       across(way) * (way.x() == 0 ? 13.5 : -13.5),
                                   4 + 5.0 * static_cast<double>(text.size()), 10);
    drawBadge(painter, badge, text, 7, Qt::white, cost >= Player::wallCost ? 0xc42d3a : 0x2f6db0);
}

} // namespace warren::demon::painting
