#include "ui/demon/View.h"

#include "ui/common/Art.h"
#include "ui/demon/RoomPainting.h"
#include "ui/play/Effects.h"

#include <QtMath>

namespace warren::demon {

View::View()
    : backdrop_(new Layer(*this,
                          [this](QPainter& painter, const QRectF&) {
                              painter.setPen(Qt::NoPen);
                              painter.setBrush(backdrop());
                              if (!isOnStage())
                                  painter.drawRoundedRect(sceneRect(), 6, 6);
                          })),
      maze_(new Layer(*this, std::bind_front(&View::paintMaze, this), Layer::Caching::Cached)),
      effects_(
          new Layer(*this, [this](QPainter& painter, const QRectF&) { paintEffects(painter); })),
      demon_(new Sprite(*this, "demon", 32)), walker_(new Sprite(*this, "walker", 28)) {
    effects_->setZValue(2);
}

QColor View::backdrop() const {
    return painting::backdropColour;
}

void View::showPosition(const Timeline& timeline, Sight sight) {
    const auto& search = static_cast<const Search&>(timeline.now());
    const bool hasEnded = timeline.atEnd() && timeline.isFinished() && timeline.length() > 0;
    isEditing_ = sight == Sight::Editor;
    isWhole_ = sight != Sight::Player || hasEnded;
    isFound_ = search.isOver() && !isEditing_;
    map_ = Map(search.model(),
               costsBySide(modelOf(timeline.start()), timeline.record().moves, timeline.cursor()),
               hasEnded && !isEditing_ ? Sight::Everything : sight);
    here_ = map_.cellOfNumber(search.model().notes().here());
    last_ = search.last();
    const bool hasMoved = last_ && last_->choice.kind == Choice::Beam && last_->answer;
    cameFrom_ = hasMoved ? std::optional(map_.cellOfNumber(last_->from)) : std::nullopt;
    demons_.clear();
    if (const auto demon = map_.demon())
        demons_.append(*demon);
    updateExtent();
}

void View::showMaze(const Maze& maze, const QList<int>& demons) {
    const bool wasPlaced = walker_->isVisible() && !map_.rooms().empty();
    isWhole_ = true;
    map_ = Map(maze);
    const bool hasPlayer = maze.start != noRoom && !maze.rooms.empty();
    walker_->setVisible(hasPlayer);
    const Cell before = here_;
    here_ = hasPlayer ? map_.cellOfNumber(maze.start) : Cell{-1, -Maze::mostRooms};
    cameFrom_ = wasPlaced && before != here_ ? std::optional(before) : std::nullopt;
    demons_.clear();
    for (const int room : demons)
        demons_.append(map_.cellOfNumber(room));
    extentNow_ = {};
    updateExtent();
}

void View::updateExtent() {
    QRectF rooms;
    for (const Map::MapRoom& room : map_.rooms())
        rooms |= rectOf(room.cell);
    // The margin leaves space to click beside any room, or in the editor to add a room.
    const double margin = isEditing_ ? cellSide : isWhole_ ? cellSide / 4 : cellSide * 0.45;
    extentBefore_ = extentNow_;
    extentNow_ = rooms.adjusted(-margin, -margin, margin, margin);
    maze_->setArea(extentNow_);
    maze_->redraw();
    effects_->setArea(isFound_ ? extentNow_ + QMarginsF(1, 1, 1, 1) * extentNow_.height()
                               : rectOf(here_) + QMarginsF(1, 1, 1, 1) * cellSide);
    demon_->setVisible(!demons_.isEmpty());
}

void View::setProgress(double progress) {
    progress_ = progress;
    const bool isTogether = demons_.contains(here_);
    const QPointF place = centreOf(here_) + QPointF(isTogether ? -12 : 0, 3);
    if (cameFrom_)
        walker_->glide(centreOf(*cameFrom_) + QPointF(0, 3), place, progress);
    else
        walker_->bump(place,
                      place + (last_ ? painting::outward(last_->choice.side) * cellSide *
                                           (last_->choice.kind == Choice::Beam ? 1 : 0.3)
                                     : QPointF()),
                      progress);

    // When it is found, the demon jumps up and shakes.
    const double jump = isFound_ ? qSin(M_PI * flourish()) : 0;
    demon_->setPos(centreOf(demons_.value(0)) +
                   QPointF(demons_.value(0) == here_ ? 7 : 0, 4 - 10 * jump));
    demon_->setScale(1 + 0.9 * jump);
    demon_->setRotation(12 * jump * qSin(10 * M_PI * flourish()));

    // Animating the scene's rectangle repaints the maze every frame, so only small mazes do it.
    constexpr std::size_t maxAnimatedRooms = 80;
    const bool eases =
        !extentBefore_.isEmpty() && progress < 1 && map_.rooms().size() <= maxAnimatedRooms;
    const auto between = [&](QPointF before, QPointF now) {
        return eases ? before + (now - before) * eased(progress) : now;
    };
    setSceneRect({between(extentBefore_.topLeft(), extentNow_.topLeft()),
                  between(extentBefore_.bottomRight(), extentNow_.bottomRight())});
    backdrop_->setArea(sceneRect());
    effects_->redraw();
}

QPolygonF View::outlineOf(Cell cell) const {
    const int number = cell.column;
    return number >= 1 && number <= map_.visitedCount()
               ? rectOf(map_.cellOfNumber(number - 1)).adjusted(9, 9, -9, -9)
               : QPolygonF();
}

void View::paintMaze(QPainter& painter, const QRectF& area) const {
    const QRectF near = area.adjusted(-cellSide, -cellSide, cellSide, cellSide);
    const double scale = painter.transform().m11();
    const auto forEachRoom = [&](const auto& draw) {
        for (const Map::MapRoom& room : map_.rooms())
            if (near.contains(centreOf(room.cell)))
                draw(painter, room);
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    forEachRoom(painting::drawFloor);
    forEachRoom(painting::drawWalls);
    painter.setRenderHint(QPainter::Antialiasing);
    forEachRoom(painting::drawArrows);
    // Drawing every curve would be a tangle, so in play only the current room's are drawn.
    for (const Map::MapRoom& room : map_.rooms())
        if (isEditing_ || room.cell == here_)
            painting::drawPassages(painter, room);
    if (scale > 0.6)
        forEachRoom(painting::drawLabels);
    for (const Cell demon : demons_.mid(1))
        art::draw(painter, "demon", demon_->boundingRect().translated(centreOf(demon)));
}

void View::paintEffects(QPainter& painter) const {
    if (isFound_) {
        drawPuff(painter, centreOf(here_), cellSide * 0.8, QColor(0xb197fc),
                 phaseOf(flourish(), 0, 0.6));
        drawConfetti(painter, centreOf(here_), sceneRect().height() / 2.5,
                     phaseOf(flourish(), 0.2, 1));
    }
    if (!last_ || last_->cost == 0 || progress_ >= 1)
        return;
    // The latest cost drifts away from its wall and fades.
    painter.translate(painting::outward(last_->choice.side) * 14 * progress_);
    painter.setOpacity(1 - progress_ * progress_);
    painting::drawCost(painter, here_, last_->choice.side, last_->cost);
}

} // namespace warren::demon
