#include "ui/puzzle/View.h"

#include "core/Text.h"
#include "games/puzzle/Walk.h"
#include "ui/common/Art.h"

#include <QPainterPath>

namespace warren::puzzle {
namespace {

constexpr double farWall = 96;
constexpr double sideWall = 12;

QColor colourOfFrame(Fields fields) {
    return std::array<QRgb, 4>{0x3fbf67, 0xf0404c, 0xffdc3c, 0xff8c1a}[fields];
}

/// A line with a halo round it.
void drawGlowing(QPainter& painter, const QPainterPath& path, QColor colour, double width) {
    for (const auto& [spread, alpha] : {std::pair{3.2, 35}, {2.0, 70}, {1.0, 255}}) {
        colour.setAlpha(alpha);
        painter.strokePath(path,
                           QPen(colour, width * spread, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    }
}

void drawFields(QPainter& painter, const QRectF& opening, Fields fields) {
    QPainterPath bars;
    QPainterPath waves;
    for (int line = 1; line <= 4; ++line) {
        bars.moveTo(opening.left() + opening.width() * line / 5, opening.top());
        bars.lineTo(opening.left() + opening.width() * line / 5, opening.bottom());
        const double y = opening.top() + opening.height() * line / 4.6;
        waves.moveTo(opening.left(), y);
        for (int crest = 0; crest < 4; ++crest)
            waves.quadTo(opening.left() + opening.width() * (crest + 0.5) / 4,
                         y + (crest % 2 == 0 ? -6 : 6),
                         opening.left() + opening.width() * (crest + 1) / 4, y);
    }
    if ((fields & RedField) != 0)
        drawGlowing(painter, bars, colourOfFrame(RedField).lighter(115), 2);
    if ((fields & YellowField) != 0)
        drawGlowing(painter, waves, colourOfFrame(YellowField), 2);
}

} // namespace

View::View()
    : floor_(new Layer(
          *this, [this](QPainter& painter, const QRectF& area) { paintFloor(painter, area); },
          Layer::Picture::Kept)),
      door_(new Layer(*this, [this](QPainter& painter, const QRectF&) { paintDoor(painter); })),
      walker_(new Sprite(*this, "walker", cellSide * 0.8)) {}

void View::showPosition(const Timeline& timeline, Sight sight) {
    const Puzzle& puzzle = puzzle_.emplace(modelOf(timeline.now()));
    showsAll_ = sight != Sight::Player;
    wasRefused_ = static_cast<const Walk&>(timeline.now()).wasRefused();
    heading_ =
        timeline.cursor() == 0
            ? Cell()
            : deltaOf(static_cast<Step>(timeline.record().moves[timeline.cursor() - 1].action));
    const Size size = puzzle.level().tiles.size();
    // The door grows with the room, so that it can still be read.
    const double scale =
        std::max(1.0, std::min(size.columns / 3.0, std::max(size.rows, size.columns) / 7.0));
    const QRectF area =
        QRectF(0, 0, size.columns * cellSide, size.rows * cellSide)
            .adjusted(-sideWall * scale * 2, -farWall * scale, sideWall * scale * 2, sideWall);
    setSceneRect(area);
    floor_->setArea(area);
    floor_->redraw();
    door_->setScale(scale);
    door_->setPos(centreOf(puzzle.level().door).x(), 0);
    door_->setArea({-cellSide, -farWall, 2 * cellSide, farWall});
    display(puzzle.getX(), puzzle.getY(), puzzle.isYellowOn(), puzzle.isRedOn());
}

void View::display(int x, int y, bool yellowField, bool redField) {
    shown_ = {{y, x},
              static_cast<Fields>((yellowField ? YellowField : NoField) |
                                  (redField ? RedField : NoField))};
    walker_->setPos(centreOf(shown_.cell));
    door_->redraw();
}

void View::setProgress(double progress) {
    if (wasRefused_)
        walker_->bump(centreOf(shown_.cell), centreOf(shown_.cell + heading_), progress);
    else
        walker_->glide(centreOf(shown_.cell - heading_), centreOf(shown_.cell), progress, 5);
}

void View::paintFloor(QPainter& painter, const QRectF& area) const {
    if (!puzzle_)
        return;
    const Level& level = puzzle_->level();
    const QRectF room = sceneRect();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x2b3446));
    painter.drawRoundedRect(room, 8, 8);
    const double course = -room.top() / 5;
    painter.setBrush(QColor(0x343f54));
    for (int row = 0; row < 5; ++row)
        for (int brick = -1; brick * 2.4 * course < room.width(); ++brick)
            painter.drawRoundedRect(QRectF(room.left() + (brick + (row % 2) / 2.0) * 2.4 * course,
                                           room.top() + row * course, 2.4 * course - 2,
                                           course - 2) &
                                        room.adjusted(4, 4, -4, 0),
                                    2, 2);
    painter.fillRect(rectOf({0, 0}) |
                         rectOf({level.tiles.size().rows - 1, level.tiles.size().columns - 1}),
                     QColor(0x1b2230));

    forEachCellIn(area, level.tiles.size(), [&](Cell cell) {
        const bool isKnown = showsAll_ || puzzle_->isRevealed(cell) || !level.permits(cell);
        art::draw(painter,
                  isKnown ? std::array{"tile-plain", "tile-red", "tile-yellow", "",
                                       "pillar"}[static_cast<int>(level.tiles[cell])]
                          : "tile-unknown",
                  rectOf(cell));
    });
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0x0d1119), 5));
    painter.drawRoundedRect(rectOf(level.door).adjusted(5, 4, -5, -6), 5, 5);
    painter.setPen(QPen(Qt::white, 2.5, Qt::DashLine));
    painter.drawRoundedRect(rectOf(level.door).adjusted(5, 4, -5, -6), 5, 5);
}

void View::paintDoor(QPainter& painter) const {
    const QRectF opening(-23, -64, 46, 64);
    QPainterPath arch(opening.bottomLeft());
    arch.arcTo(QRectF(opening.topLeft(), QSizeF(opening.width(), opening.width())), 180, -180);
    arch.lineTo(opening.bottomRight());
    QLinearGradient daylight(opening.topLeft(), opening.bottomLeft());
    daylight.setStops({{0, QColor(0xbfe9ff)}, {0.7, QColor(0xffffff)}, {0.71, QColor(0xa5df9b)}});
    painter.fillPath(arch, shown_.fields == NoField ? QBrush(daylight) : QBrush(QColor(0x0d1119)));
    painter.save();
    painter.setClipPath(arch, Qt::IntersectClip);
    drawFields(painter, opening, shown_.fields);
    painter.restore();
    drawGlowing(painter, arch, colourOfFrame(shown_.fields), 5);

    const QRectF plate(-52, -91, 104, 17);
    painter.setPen(QPen(colourOfFrame(shown_.fields), 1));
    painter.setBrush(QColor(0x0d1119));
    painter.drawRoundedRect(plate, 4, 4);
    drawLabel(painter, plate,
              QStringList{Text::tr("Green: open"), Text::tr("Red field on"),
                          Text::tr("Yellow field on"), Text::tr("Orange: both on")}[shown_.fields],
              Qt::white, 10);
}

} // namespace warren::puzzle
