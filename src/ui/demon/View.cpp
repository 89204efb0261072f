#include "ui/demon/View.h"

#include <QPainter>
#include <QPainterPath>

namespace warren::demon {
namespace {

constexpr double halfRoom = 22;
constexpr double halfDoor = 7;
constexpr QRgb night = 0x1f1a2e;
constexpr QRgb litFloor = 0xdccba4;
constexpr QRgb darkFloor = 0x4d4463;
constexpr QRgb stone = 0x8d7bb8;
constexpr QRgb passage = 0x6fd3e8;

QPointF outward(Side side) {
    return QPoint(deltaOf(side).column, deltaOf(side).row);
}

QPointF across(QPointF way) {
    return {-way.y(), way.x()};
}

void drawArrowhead(QPainter& painter, QPointF tip, QPointF way, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({tip, tip - way * 8 + across(way) * 5, tip - way * 8 - across(way) * 5}));
}

bool isStraight(const Map::Chamber& chamber, Side side) {
    return chamber.walls[side].leadsTo == chamber.cell + deltaOf(side);
}

void drawFloor(QPainter& painter, const Map::Chamber& chamber) {
    const QPointF centre = BoardScene::centreOf(chamber.cell);
    const QColor floor(chamber.isVisited ? litFloor : darkFloor);
    painter.fillRect(
        QRectF(centre - QPointF(halfRoom, halfRoom), QSizeF(2 * halfRoom, 2 * halfRoom)), floor);
    for (const Side side : allSides) {
        const Map::Wall& wall = chamber.walls[side];
        if (wall.kind != Notes::Wall::Door)
            continue;
        const double length = !isStraight(chamber, side) ? halfRoom + 7
                              : wall.isTwoWay            ? BoardScene::cellSide / 2 + 0.5
                                                         : BoardScene::cellSide - halfRoom;
        const QPointF way = outward(side);
        painter.fillRect(
            QRectF(centre + across(way) * halfDoor, centre + way * length - across(way) * halfDoor)
                .normalized(),
            floor);
    }
}

/// A number goes in the corner, clear of the player; a name needs the room's whole width.
QRectF labelRect(const Map::Chamber& chamber) {
    return {BoardScene::centreOf(chamber.cell) - QPointF(halfRoom - 2, halfRoom - 2),
            QSizeF(chamber.label.size() <= 2 ? 14 : 2 * halfRoom - 4, 10)};
}

void drawWalls(QPainter& painter, const Map::Chamber& chamber) {
    for (const Side side : allSides) {
        const QPointF way = outward(side);
        const QPointF middle = BoardScene::centreOf(chamber.cell) + way * halfRoom;
        const QPointF half = across(way);
        painter.setPen(QPen(QColor(stone), 4, Qt::SolidLine, Qt::SquareCap));
        if (chamber.walls[side].kind == Notes::Wall::Solid) {
            painter.drawLine(middle - half * halfRoom, middle + half * halfRoom);
            continue;
        }
        for (const double end : {-1.0, 1.0})
            painter.drawLine(middle + half * end * halfRoom, middle + half * end * (halfDoor + 2));
        if (chamber.walls[side].kind == Notes::Wall::Unknown) {
            painter.setPen(QPen(QColor(night), 1));
            painter.setBrush(QColor(darkFloor));
            painter.drawEllipse(middle, 6, 6);
            drawLabel(painter, QRectF(middle - QPointF(6, 6), QSizeF(12, 12)), "?", Qt::white, 9);
        }
    }
}

/// An arrow for a door known to lead one way, and a curve for one that fits no flat map.
void drawPassages(QPainter& painter, const Map::Chamber& chamber) {
    for (const Side side : allSides) {
        const Map::Wall& wall = chamber.walls[side];
        const QPointF way = outward(side);
        const QPointF centre = BoardScene::centreOf(chamber.cell);
        if (!wall.leadsTo || (isStraight(chamber, side) && wall.isTwoWay))
            continue;
        if (isStraight(chamber, side)) {
            drawArrowhead(painter, centre + way * (BoardScene::cellSide / 2 + 4), way,
                          QColor(night));
            continue;
        }
        // It arrives at the corner nearest to where it left, clear of that room's own doors.
        const QPointF from = centre + way * (halfRoom + 4);
        const QPointF target = BoardScene::centreOf(*wall.leadsTo);
        const QPointF corner(from.x() < target.x() ? -1 : 1, from.y() < target.y() ? -1 : 1);
        const QPointF tip = target + corner * (halfRoom - 5);
        QPainterPath curve(from);
        curve.cubicTo(from + way * 22, tip + corner * 22, tip + corner * 4);
        painter.strokePath(curve, QPen(QColor(night), 4.5));
        painter.strokePath(curve, QPen(QColor(passage), 2));
        drawArrowhead(painter, tip, -corner * 0.75, QColor(passage).darker(140));
    }
}

} // namespace

View::View()
    : backdrop_(new Layer(*this,
                          [this](QPainter& painter, const QRectF&) {
                              painter.setPen(Qt::NoPen);
                              painter.setBrush(QColor(night));
                              painter.drawRoundedRect(sceneRect(), 6, 6);
                          })),
      maze_(new Layer(
          *this, [this](QPainter& painter, const QRectF& area) { paintMaze(painter, area); },
          Layer::Picture::Kept)),
      cost_(new Layer(*this, [this](QPainter& painter, const QRectF&) { paintCost(painter); })),
      demon_(new Sprite(*this, "demon", 32)), walker_(new Sprite(*this, "walker", 30)) {
    backdrop_->setFlag(QGraphicsItem::ItemClipsChildrenToShape);
    maze_->setParentItem(backdrop_);
    cost_->setZValue(2);
}

QRectF View::extent() const {
    QRectF area;
    for (const Map::Chamber& chamber : map_.chambers())
        area |= rectOf(chamber.cell);
    // Leave room to click beside any room, the same on every side.
    const double margin = isWhole_ && !isEditing_ ? cellSide / 3 : cellSide;
    const double least = isWhole_ ? 0 : 5 * cellSide;
    const QPointF grow(std::max(margin, (least - area.width()) / 2),
                       std::max(margin, (least - area.height()) / 2));
    return {area.topLeft() - grow, area.bottomRight() + grow};
}

void View::showPosition(const Timeline& timeline, Sight sight) {
    const auto& search = static_cast<const Search&>(timeline.now());
    const bool hasEnded = timeline.atEnd() && timeline.isFinished() && timeline.length() > 0;
    isEditing_ = sight == Sight::Editor;
    isWhole_ = sight != Sight::Player || hasEnded;
    map_ = Map(search.model(), hasEnded && !isEditing_ ? Sight::Everything : sight);
    here_ = map_.cellOfNumber(search.model().notes().here());
    last_ = search.last();
    extentBefore_ = extentNow_;
    extentNow_ = extent();
    maze_->setArea(extentNow_);
    maze_->redraw();
    cost_->setArea(rectOf(here_).adjusted(-cellSide, -cellSide, cellSide, cellSide));
    demon_->setVisible(map_.demon().has_value());
    demon_->setPos(centreOf(map_.demon().value_or(Cell())) +
                   QPointF(map_.demon() == here_ ? 6 : 0, 5));
}

void View::setProgress(double progress) {
    progress_ = progress;
    const QPointF place = centreOf(here_) + QPointF(map_.demon() == here_ ? -14 : 0, 4);
    if (last_ && last_->choice.kind == Choice::Beam && last_->answer)
        walker_->glide(centreOf(map_.cellOfNumber(last_->from)) + QPointF(0, 4), place, progress);
    else
        walker_->bump(place,
                      place + (last_ ? outward(last_->choice.side) * cellSide *
                                           (last_->choice.kind == Choice::Beam ? 1 : 0.3)
                                     : QPointF()),
                      progress);
    const auto eased = [&](QPointF before, QPointF now) {
        return extentBefore_.isEmpty() || progress >= 1 ? now : before + (now - before) * progress;
    };
    setSceneRect({eased(extentBefore_.topLeft(), extentNow_.topLeft()),
                  eased(extentBefore_.bottomRight(), extentNow_.bottomRight())});
    backdrop_->setArea(sceneRect());
    cost_->redraw();
}

void View::paintMaze(QPainter& painter, const QRectF& area) const {
    const QRectF near = area.adjusted(-cellSide, -cellSide, cellSide, cellSide);
    const double scale = painter.transform().m11();
    painter.setRenderHint(QPainter::Antialiasing, scale > 0.3);
    const auto forEachChamber = [&](const auto& draw) {
        for (const Map::Chamber& chamber : map_.chambers())
            if (near.contains(centreOf(chamber.cell)))
                draw(painter, chamber);
    };
    forEachChamber(drawFloor);
    forEachChamber(drawWalls);
    for (const Map::Chamber& chamber : map_.chambers())
        drawPassages(painter, chamber);
    if (scale > 0.5)
        forEachChamber([](QPainter& on, const Map::Chamber& chamber) {
            drawLabel(on, labelRect(chamber), chamber.label, QColor(0x5c4c2c), 8);
        });
}

void View::paintCost(QPainter& painter) const {
    if (!last_ || last_->cost == 0)
        return;
    const QRectF badge(centreOf(here_) +
                           outward(last_->choice.side) * (halfRoom + 16 + 4 * progress_) -
                           QPointF(11, 7),
                       QSizeF(22, 14));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(last_->cost == Player::wallCost ? 0xc42d3a : 0x2f6db0));
    painter.drawRoundedRect(badge, 7, 7);
    drawLabel(painter, badge, '+' + QString::number(last_->cost), Qt::white, 9);
}

} // namespace warren::demon
