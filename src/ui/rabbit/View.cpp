#include "ui/rabbit/View.h"

#include "core/Text.h"
#include "ui/common/Art.h"
#include "ui/common/Theme.h"
#include "ui/play/Effects.h"
#include "ui/play/Shapes.h"

#include <QEasingCurve>
#include <QtMath>

namespace warren::rabbit {
namespace {

constexpr double animalSide = 1.2 * BoardScene::cellSide;
constexpr int trailLength = 14;
/// The fraction of a move's animation that is spent drawing the looks.
constexpr double lookingFraction = 0.45;

QColor grassColour(Cell cell) {
    return (cell.row + cell.column) % 2 == 0 ? theme::pick(0xb4da88, 0x6c9657)
                                             : theme::pick(0xabd37e, 0x658f51);
}

double pixelsPerCell(const QPainter& painter) {
    return painter.transform().m11() * BoardScene::cellSide;
}

// In the markers below, `pixel` is the size of a screen pixel in scene units, which keeps them
// legible on a huge field.

/// Draws a "!" over an animal that sees the other. The sign pops up as `growth` goes from 0 to 1.
void drawAlert(QPainter& painter, QPointF animal, double pixel, double growth) {
    const double size =
        std::max(1.0, pixel * 0.55) * QEasingCurve(QEasingCurve::OutBack).valueForProgress(growth);
    painter.save();
    painter.translate(animal + QPointF(28, -36) * std::max(1.0, pixel * 0.5));
    painter.scale(size, size);
    painter.setPen(QPen(Qt::white, 3));
    painter.setBrush(QColor(0xe03131));
    painter.drawEllipse(QPointF(), 16, 16);
    painter.setPen(QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(0, -8, 0, 1));
    painter.drawPoint(QPointF(0, 8.5));
    painter.restore();
}

/// Draws a faint picture where the other animal was last seen, which fades as steps pass.
void drawLastSeen(QPainter& painter, const QString& picture, QPointF place, double pixel,
                  int stepsAgo) {
    constexpr double stepsRemembered = 12;
    const double freshness = std::max(0.0, 1 - stepsAgo / stepsRemembered);
    const double radius = std::max(30.0, 8 * pixel);
    painter.save();
    painter.setOpacity(0.5 * freshness);
    art::draw(painter, picture, {place - QPointF(26, 26), QSizeF(52, 52)});
    painter.setOpacity(freshness);
    painter.setPen(QPen(QColor(0xffa94d), std::max(3.5, 2 * pixel), Qt::DotLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(place, radius, radius);
    painter.restore();
}

/// Draws a ring around the animal whose turn it is, when two people play.
void drawTurnRing(QPainter& painter, QPointF animal, double pixel) {
    const double radius = std::max(50.0, 14 * pixel);
    painter.setPen(QPen(QColor(0x1864ab), std::max(6.0, 2.5 * pixel)));
    painter.setBrush(QColor(255, 255, 255, 130));
    painter.drawEllipse(animal, radius, radius);
}

/// Draws a ring and a name tag for an animal that is too small to see.
void drawLocator(QPainter& painter, QPointF animal, double pixel, const QString& name,
                 const QColor& colour, const QRectF& field) {
    const QColor ink(0x1b2b1f);
    QRectF tag(-29, animal.y() - field.top() < 36 * pixel ? 15 : -33, 58, 18);
    tag.moveLeft(
        std::max((field.left() - animal.x()) / pixel,
                 std::min(tag.left(), (field.right() - animal.x()) / pixel - tag.width())));
    painter.save();
    painter.translate(animal);
    painter.scale(pixel, pixel);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(ink, 4), QPen(colour, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(), 11, 11);
    }
    drawBadge(painter, tag, name, 11, Qt::white, ink);
    painter.restore();
}

/// Draws the hole under an escaped rabbit, which opens as `growth` goes from 0 to 1.
void drawBurrow(QPainter& painter, QPointF rabbit, double growth) {
    painter.setPen(QPen(QColor(0x9c7248), 8 * growth));
    painter.setBrush(QColor(0x3b2714));
    painter.drawEllipse(rabbit + QPointF(0, 22), 38 * growth, 16 * growth);
}

} // namespace

View::View()
    : ground_(new Layer(*this, std::bind_front(&View::paintGround, this), Layer::Caching::Cached)),
      belowAnimals_(new Layer(
          *this, [this](QPainter& painter, const QRectF&) { paintBelowAnimals(painter); })),
      aboveAnimals_(new Layer(
          *this, [this](QPainter& painter, const QRectF&) { paintAboveAnimals(painter); })),
      rabbit_{new Sprite(*this, "rabbit", animalSide), Qt::white}, fox_{new Sprite(*this, "fox",
                                                                                   animalSide)} {
    aboveAnimals_->setZValue(2);
}

QColor View::backdrop() const {
    return theme::pick(0x26502f, 0x16281b);
}

std::optional<BoardScene::Numbering> View::numbering() const {
    if (!model_)
        return std::nullopt;
    // Matuszek's rules do not number the border of bushes, and number the rows downwards.
    const Field& field = model_->field();
    const int ring = field.rules == Rules::Burch ? 0 : 1;
    const Cell corner{ring, ring};
    return Numbering{corner,
                     {size_.rows - 2 * ring, size_.columns - 2 * ring},
                     field.shown(onScreen(corner, size_)),
                     ring == 0 ? -1 : 1};
}

QPolygonF View::outlineOf(Cell cell) const {
    return size_.contains(cell) ? rectOf(onScreen(cell, size_)) : QPolygonF();
}

QList<View::Look> View::looksOf(const Model& model, const Move& move) const {
    const Cell from = (model.isFoxTurn() ? model.fox() : model.rabbit()).cell();
    const Cell other = (model.isFoxTurn() ? model.rabbit() : model.fox()).cell();
    QList<Look> looks;
    for (const char digit : Looks(move.note).digits()) {
        const Direction way(digit - '0');
        const bool sawOther = model.foxInSight() && lineBetween(from, other) == way;
        const QPointF bush = placeOf(from + way.delta() * model.field().reach(from, way));
        const QPointF bushEdge = bush - QPointF(way.getDeltaX(), -way.getDeltaY()) * cellSide * 0.4;
        looks.append({{placeOf(from), sawOther ? placeOf(other) : bushEdge}, sawOther});
    }
    return looks;
}

void View::rebuildTrails(const Timeline& timeline) {
    Model model = modelOf(timeline.start());
    bushesSeen_.clear();
    rabbit_.trail = {placeOf(model.rabbit().cell())};
    fox_.trail = {placeOf(model.fox().cell())};
    rabbit_.looks = fox_.looks = {};
    for (int index = 0; index < timeline.cursor(); ++index) {
        const Move& move = timeline.record().moves[index];
        const rabbit::Sight seen = sightFrom(side_, model);
        const Cell from = seen.self.cell();
        rabbitMovedLast_ = !model.isFoxTurn();
        Animal& mover = rabbitMovedLast_ ? rabbit_ : fox_;
        if (index >= timeline.cursor() - 2)
            mover.looks = looksOf(model, move);
        for (const Direction way : Direction::all())
            if (isFoggy_ && sideToMove(model) == side_ && way != seen.otherDirection)
                bushesSeen_.insert(from + way.delta() * model.field().reach(from, way));
        model.move(toDecision(move.action));
        mover.trail.append(placeOf((rabbitMovedLast_ ? model.rabbit() : model.fox()).cell()));
    }
}

void View::showPosition(const Timeline& timeline, Sight sight) {
    const Model& model = modelOf(timeline.now());
    const bool isFoggy = sight == Sight::Player && !timeline.now().isOver();
    if (!model_ || &model_->field() != &model.field() || isFoggy != isFoggy_)
        ground_->redraw();
    model_ = model;
    size_ = model.field().size();
    side_ = static_cast<const Hunt&>(timeline.now()).side();
    isFoggy_ = isFoggy;
    marksTurn_ = timeline.record().isForTwo() && !model.isOver();
    const QRectF area(0, 0, size_.columns * cellSide, size_.rows * cellSide);
    ground_->setArea(area);
    belowAnimals_->setArea(area);
    aboveAnimals_->setArea(
        model.isOver() ? visibleArea() : area + QMarginsF(cellSide, cellSide, cellSide, cellSide));
    setSceneRect(area);
    rebuildTrails(timeline);
    own().sprite->show();
    other().sprite->setVisible(!isFoggy || model.foxInSight());
    lastSeen_ = isFoggy ? lastSighting(modelOf(timeline.start()), timeline.record().moves,
                                       timeline.cursor())
                        : std::nullopt;
    for (const Animal* animal : {&rabbit_, &fox_}) {
        const auto turned =
            std::find_if(animal->trail.rbegin(), animal->trail.rend(),
                         [&](QPointF place) { return place.x() != animal->trail.last().x(); });
        animal->sprite->setMirrored(turned != animal->trail.rend() &&
                                    turned->x() > animal->trail.last().x());
    }
}

void View::setProgress(double progress) {
    progress_ = progress;
    for (const Animal* animal : {&rabbit_, &fox_}) {
        const bool isMoving = movedLast(*animal) && animal->trail.size() > 1;
        // In fog, an opponent that glided in would show where it came from.
        const bool glides = isMoving && (animal == &own() || !isFoggy_);
        const double moved = animal->looks.isEmpty() ? progress
                                                     : std::max(0.0, progress - lookingFraction) /
                                                           (1 - lookingFraction);
        animal->sprite->glide(animal->trail[animal->trail.size() - (glides ? 2 : 1)],
                              animal->trail.last(), moved, animal == &rabbit_ ? 18 : 4);
    }
    rabbit_.sprite->setRotation(0);
    if (model_ && model_->isOver())
        playEnding();
    aboveAnimals_->redraw();
}

void View::playEnding() {
    const auto leaps = [&](int count, double height) {
        return -height * std::abs(qSin(count * M_PI * phaseOf(flourish(), 0.15, 0.9)));
    };
    if (model_->isCaught()) {
        const double fallen = eased(phaseOf(flourish(), 0, 0.35));
        rabbit_.sprite->setRotation(-75 * fallen);
        rabbit_.sprite->moveBy(-cellSide * 0.4 * fallen, cellSide * 0.15 * fallen);
        fox_.sprite->moveBy(0, leaps(2, 22));
    } else {
        rabbit_.sprite->moveBy(0, leaps(3, 48));
    }
}

void View::paintBelowAnimals(QPainter& painter) {
    if (!model_)
        return;
    fox_.colour = theme::pick(0xd9480f, 0xffb067);
    if (isFoggy_)
        paintSightLines(painter);
    else
        paintTrailAndLooks(painter, other());
    paintTrailAndLooks(painter, own());
    const double pixel = cellSide / pixelsPerCell(painter);
    if (lastSeen_ && !model_->foxInSight())
        drawLastSeen(painter, side_ == Side::Fox ? "rabbit" : "fox",
                     placeOf(side_ == Side::Fox ? lastSeen_->rabbit : lastSeen_->fox), pixel,
                     lastSeen_->stepsAgo);
    if (marksTurn_)
        drawTurnRing(painter, (model_->isFoxTurn() ? fox_ : rabbit_).trail.last(), pixel);
    if (model_->isOver() && !model_->isCaught() && flourish() > 0)
        drawBurrow(painter, rabbit_.trail.last(), eased(phaseOf(flourish(), 0, 0.3)));
}

void View::paintAboveAnimals(QPainter& painter) const {
    if (!model_)
        return;
    const double pixel = cellSide / pixelsPerCell(painter);
    for (const Animal* animal : {&other(), &own()})
        if (pixelsPerCell(painter) < 12 && animal->sprite->isVisible())
            drawLocator(painter, animal->sprite->pos(), pixel,
                        animal == &fox_ ? Text::tr("Fox") : Text::tr("Rabbit"), animal->colour,
                        sceneRect());
    if (model_->isCaught())
        drawPuff(painter, fox_.trail.last(), std::max(1.5 * cellSide, 40 * pixel), QColor(0xfff4e0),
                 phaseOf(flourish(), 0, 0.7));
    else if (model_->isOver())
        drawConfetti(painter, rabbit_.trail.last(), sceneRect().height() / 2.5, flourish());
    else if (model_->foxInSight() && sideToMove(*model_) == side_ && !marksTurn_)
        drawAlert(painter, own().sprite->pos(), pixel,
                  isFoggy_ ? phaseOf(progress_, 0, 0.5) : phaseOf(progress_, 0.6, 1));
}

void View::paintGround(QPainter& painter, const QRectF& area) const {
    if (!model_)
        return;
    const Field& field = model_->field();
    painter.setPen(Qt::NoPen);
    painter.setBrush(isFoggy_ ? theme::pick(0x456b4d, 0x2a3f31) : grassColour({0, 1}));
    painter.drawRoundedRect(sceneRect(), 16, 16);
    const bool isDetailed = pixelsPerCell(painter) >= 8;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isDetailed);
    const QColor chequer = isFoggy_ ? painter.brush().color().lighter(107) : grassColour({0, 0});
    const QString bush = "bush";
    forEachCellIn(area, size_, [&](Cell shown) {
        const Cell cell = onScreen(shown, size_);
        if (isDetailed && (cell.row + cell.column) % 2 == 0 && !field.isOnRing(cell))
            painter.fillRect(rectOf(shown), chequer);
        if (field.isBush(cell) && (!isFoggy_ || field.isOnRing(cell))) {
            painter.setOpacity(isFoggy_ ? 0.45 : 1);
            art::draw(painter, bush, rectOf(shown));
            painter.setOpacity(1);
        }
    });
}

void View::paintSightLines(QPainter& painter) const {
    const Field& field = model_->field();
    const auto rect = [&](Cell cell) { return rectOf(onScreen(cell, size_)); };
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setOpacity(0.55);
    for (const Cell bush : bushesSeen_)
        if (!field.isOnRing(bush))
            art::draw(painter, "bush", rect(bush));
    painter.setOpacity(1);
    const rabbit::Sight seen = sightFrom(side_, *model_);
    const Cell from = seen.self.cell();
    for (const Direction way : Direction::all()) {
        const int reach = way == seen.otherDirection ? from.distanceTo(seen.other.cell())
                                                     : field.reach(from, way);
        for (int steps = way == Direction::NORTH ? 0 : 1; steps <= reach; ++steps)
            painter.fillRect(rect(from + way.delta() * steps).adjusted(1, 1, -1, -1),
                             way == seen.otherDirection && steps > 0
                                 ? theme::pick(0xf3b27a, 0xb5764a)
                                 : grassColour(from + way.delta() * steps));
        if (way != seen.otherDirection)
            art::draw(painter, "bush", rect(from + way.delta() * reach));
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void View::paintTrailAndLooks(QPainter& painter, const Animal& animal) const {
    const bool isLatest = movedLast(animal);
    // On a huge field a cell is only a few pixels, so lines are kept at least a pixel wide.
    const double pixel = cellSide / pixelsPerCell(painter);
    const QColor grass = grassColour({0, 1});
    const qsizetype last = animal.trail.size() - 1;
    const qsizetype walked = isLatest && progress_ < 1 ? last - 1 : last;
    for (qsizetype at = std::max<qsizetype>(1, last - trailLength); at <= walked; ++at) {
        const double age = static_cast<double>(last - at) / trailLength;
        QLineF stride(animal.trail[at - 1], animal.trail[at]);
        // Each segment is lengthened slightly, to close the corner with the next segment.
        stride.setLength(stride.length() + 3);
        fillLine(painter, stride, std::max(8 - 5 * age, pixel),
                 blend(grass, animal.colour, 0.6 - 0.45 * age));
    }
    const double looked = (isLatest ? std::min(1.0, progress_ / lookingFraction) : 1) *
                          static_cast<double>(animal.looks.size());
    for (int index = 0; index < looked; ++index) {
        const Look& look = animal.looks[index];
        const double opacity = (look.sawOther ? 1 : 0.7) * (isLatest ? 1 : 0.35);
        const QLineF line(look.line.p1(), look.line.pointAt(std::min(1.0, looked - index)));
        const double width = std::max(look.sawOther ? 6.0 : 2.0, pixel);
        const QColor colour = blend(grass, animal.colour, opacity);
        // The fox's lines are dashed, so that they differ in more than colour.
        const int dashes = &animal == &fox_ && pixel < 8 ? qCeil(line.length() / 32) : 1;
        for (int dash = 0; dash < dashes; ++dash)
            fillLine(painter,
                     {line.pointAt(1.0 * dash / dashes),
                      line.pointAt((dash + (dashes > 1 ? 0.65 : 1)) / dashes)},
                     width, colour);
    }
}

} // namespace warren::rabbit
