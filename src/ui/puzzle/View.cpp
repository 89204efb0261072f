#include "ui/puzzle/View.h"

#include "games/puzzle/Walk.h"
#include "ui/play/Effects.h"
#include "ui/puzzle/Plan.h"
#include "ui/puzzle/Room.h"

#include <QtMath>

namespace warren::puzzle {

View::View(Layout layout)
    : layout_(layout),
      room_(new Layer(*this, [this](QPainter& painter, const QRectF&) { paintRoom(painter); })),
      floor_(new Layer(
          *this,
          [this](QPainter& painter, const QRectF& area) {
              if (state_)
                  plan::paintFloor(painter, *state_, area);
          },
          Layer::Caching::Cached)),
      figures_(new Layer(*this,
                         [this](QPainter& painter, const QRectF&) {
                             if (state_)
                                 plan::paintFigures(painter, *state_);
                         })),
      confetti_(
          new Layer(*this, [this](QPainter& painter, const QRectF&) { paintConfetti(painter); })) {
    figures_->setParentItem(floor_);
    confetti_->setZValue(2);
}

void View::setState(WalkFrame next) {
    if (state_ && state_->size() == next.size() &&
        state_->puzzle.level().door == next.puzzle.level().door) {
        forEachCell(next.size(), [&](Cell cell) {
            if (state_->tileAt(cell) != next.tileAt(cell))
                floor_->redraw(rectOf(cell));
        });
    } else {
        floor_->redraw();
    }
    state_ = std::move(next);
}

void View::showPosition(const Timeline& timeline, Sight sight) {
    const auto& walk = static_cast<const Walk&>(timeline.now());
    const Puzzle& puzzle = walk.sight();
    setState({puzzle, sight != Sight::Player});
    followsRules_ = true;
    wasRefused_ = walk.wasRefused();
    const auto last = walk.last();
    heading_ = last ? deltaOf(*last) : Cell();
    const Position now = puzzle.position();
    fieldsBefore_ =
        last && !wasRefused_ ? puzzle.level().toggled(now.fields, now.cell) : now.fields;
    arrange();
    display(puzzle.getX(), puzzle.getY(), puzzle.isYellowOn(), puzzle.isRedOn());
}

void View::showRoom(const Level& level) {
    setState({.puzzle = Puzzle(level), .showsAll = true, .hasWalker = false});
    followsRules_ = false;
    wasRefused_ = false;
    heading_ = {};
    shown_ = level.start;
    arrange();
    setProgress(1);
}

void View::display(int x, int y, bool yellowField, bool redField) {
    const Size size = state_ ? state_->size() : Size();
    const Position before = shown_;
    shown_ = {{std::clamp(y, -1, size.rows), std::clamp(x, -1, size.columns)},
              static_cast<Fields>((yellowField ? YellowField : NoField) |
                                  (redField ? RedField : NoField))};
    if (state_ && !followsRules_) {
        const bool wasThere = std::exchange(state_->hasWalker, true);
        heading_ = wasThere ? shown_.cell - before.cell : Cell();
        fieldsBefore_ = wasThere ? before.fields : shown_.fields;
    }
    setProgress(1);
}

void View::setProgress(double progress) {
    if (!state_)
        return;
    constexpr int shimmers = 3;
    const double swing = qSin(progress * M_PI);
    const QPointF way(heading_.column, heading_.row);
    state_->walker = QPointF(shown_.cell.column + 0.5, shown_.cell.row + 0.5) +
                     way * (wasRefused_ ? 0.22 * swing : eased(progress) - 1);
    // A walker outside the room is drawn half sunk into the wall.
    const Size size = state_->size();
    state_->walker = {std::clamp(state_->walker.x(), -0.12, size.columns + 0.12),
                      std::clamp(state_->walker.y(), -0.12, size.rows + 0.12)};
    state_->lift = wasRefused_ || way.isNull() ? 0 : 0.07 * swing;
    // The fields switch as the walker lands, and their shimmer slows during the flourish.
    state_->door = {progress < 0.6 ? fieldsBefore_ : shown_.fields,
                    progress + shimmers * flourish() * (2 - flourish())};
    const bool isSolved = state_->puzzle.isSolved();
    state_->door.opened = isSolved ? eased(phaseOf(flourish(), 0, 0.45)) : 0;
    if (!followsRules_ && state_->hasWalker && state_->puzzle.level().isExit(shown_))
        state_->door.opened = eased(phaseOf(progress, 0.6, 1));
    state_->exitProgress = isSolved ? eased(phaseOf(flourish(), 0.4, 0.9)) : 0;
    update();
}

int View::flourishTime() const {
    return state_ && (state_->puzzle.isSolved() || state_->puzzle.position().fields != NoField)
               ? 1500
               : 0;
}

void View::showHint(Step step) {
    if (state_)
        state_->hint = step;
    update();
}

void View::setLayout(Layout layout) {
    layout_ = layout;
    arrange();
}

void View::setVisibleArea(const QRectF& area, double coveredHeight) {
    BoardScene::setVisibleArea(area, coveredHeight);
    arrange();
}

void View::arrange() {
    if (!state_)
        return;
    const QRectF plan = plan::extentOf(state_->puzzle.level());
    const bool isRoomLarge = layout_ == Layout::RoomLarge;
    setSceneRect(isRoomLarge ? Room::frame : plan);

    // The inset stays at the top right of the view at any zoom.
    const QRectF visible = visibleArea();
    const QRectF small = isRoomLarge ? plan : Room::frame;
    const double margin = visible.height() / 36;
    const QSizeF size =
        small.size().scaled(visible.width() * 0.2, visible.height() * 0.36, Qt::KeepAspectRatio);
    const QPointF corner(visible.right() - margin - size.width(),
                         visible.top() + std::max(margin, coveredHeight()));
    inset_ = layout_ == Layout::PlanAlone ? QRectF() : QRectF(corner, size);
    const double scale = size.width() / small.width();
    const QTransform intoInset = QTransform::fromTranslate(inset_.left(), inset_.top())
                                     .scale(scale, scale)
                                     .translate(-small.left(), -small.top());

    room_->setVisible(layout_ != Layout::PlanAlone);
    room_->setTransform(isRoomLarge ? QTransform() : intoInset);
    room_->setArea(isRoomLarge ? visible : Room::frame);
    room_->setZValue(isRoomLarge ? -1 : 1);
    floor_->setTransform(isRoomLarge ? intoInset : QTransform());
    floor_->setArea(plan);
    figures_->setArea(plan);
    confetti_->setArea(visible);
}

QPointF View::pointOf(Cell cell) const {
    return state_ && layout_ == Layout::RoomLarge
               ? Room(*state_).project({cell.column + 0.5, cell.row + 0.5})
               : centreOf(cell);
}

Cell View::tileAt(QPointF point) const {
    return cellAt(state_ && layout_ == Layout::RoomLarge ? Room(*state_).placeAt(point) * cellSide
                                                         : point);
}

std::optional<BoardScene::Numbering> View::numbering() const {
    if (!state_ || layout_ == Layout::RoomLarge)
        return std::nullopt;
    return Numbering{{}, state_->size(), {}};
}

QPolygonF View::outlineOf(Cell cell) const {
    if (!state_ || !state_->size().contains(cell))
        return {};
    if (layout_ != Layout::RoomLarge)
        return rectOf(cell);
    // Tiles further behind the walker are too close to the camera to project.
    if (cell.row > state_->walker.y() + 1.5)
        return {};
    return Room(*state_).onFloor(QRectF(cell.column, cell.row, 1, 1));
}

QPointF View::focusPoint() const {
    return !state_                        ? QPointF()
           : layout_ == Layout::RoomLarge ? Room(*state_).project(state_->walker)
                                          : state_->walker * cellSide;
}

void View::paintRoom(QPainter& painter) const {
    if (!state_)
        return;
    if (layout_ == Layout::RoomLarge) {
        if (!isOnStage())
            painter.fillRect(visibleArea(), backdrop());
        Room(*state_).paint(painter, visibleArea());
        return;
    }
    painter.save();
    painter.setClipRect(Room::frame, Qt::IntersectClip);
    painter.fillRect(Room::frame, backdrop());
    Room(*state_).paint(painter, Room::frame);
    painter.setPen(QPen(QColor(0x66738a), 16));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(Room::frame);
    painter.restore();
}

void View::paintConfetti(QPainter& painter) const {
    if (state_ && state_->puzzle.isSolved())
        drawConfetti(painter, focusPoint() - QPointF(0, sceneRect().height() / 4),
                     sceneRect().height() / 2, phaseOf(flourish(), 0.25, 1));
}

} // namespace warren::puzzle
