#include "ui/puzzle/Plan.h"

#include "ui/common/Art.h"
#include "ui/play/BoardScene.h"

namespace warren::puzzle::plan {
namespace {

constexpr double tileSide = BoardScene::cellSide;

/// The door grows with the room, so that it stays legible when the plan is scaled down.
double doorScaleOf(const Level& level) {
    const Size size = level.tiles.size();
    return std::max(1.0, std::min(size.columns / 3.0, std::max(size.rows, size.columns) / 7.0));
}

void drawBricks(QPainter& painter, const QRectF& room) {
    const double course = -room.top() / 5;
    for (int row = 0; row < 5; ++row)
        for (int brick = -1; brick * 2.4 * course < room.width(); ++brick)
            painter.fillRect(QRectF(room.left() + (brick + (row % 2) / 2.0) * 2.4 * course,
                                    room.top() + row * course, 2.4 * course - 2, course - 2) &
                                 room.adjusted(4, 4, -4, 0),
                             QColor(0x343f54));
}

} // namespace

QRectF extentOf(const Level& level) {
    constexpr double sideWall = 12;
    const Size size = level.tiles.size();
    const double scale = doorScaleOf(level);
    return QRectF(0, 0, size.columns * tileSide, size.rows * tileSide)
        .adjusted(-sideWall * scale * 2, -Door::height * scale, sideWall * scale * 2, sideWall);
}

void paintFloor(QPainter& painter, const WalkFrame& state, const QRectF& area) {
    const Level& level = state.puzzle.level();
    const Size size = level.tiles.size();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x2b3446));
    painter.drawRoundedRect(extentOf(level), 8, 8);
    painter.setRenderHint(QPainter::Antialiasing, false);
    drawBricks(painter, extentOf(level));
    painter.fillRect(QRectF(0, 0, size.columns * tileSide, size.rows * tileSide), QColor(0x1b2230));
    static const std::array<QString, 6> pictures{"tile-plain", "tile-red", "tile-yellow",
                                                 "",           "pillar",   "tile-unknown"};
    BoardScene::forEachCellIn(area, size, [&](Cell cell) {
        const auto tile = state.tileAt(cell);
        art::draw(painter, tile ? pictures[static_cast<int>(*tile)] : pictures.back(),
                  BoardScene::rectOf(cell));
    });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0x0d1119), 5), QPen(Qt::white, 2.5, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(BoardScene::rectOf(level.door).adjusted(5, 4, -5, -6), 5, 5);
    }
}

void paintFigures(QPainter& painter, const WalkFrame& state) {
    const Level& level = state.puzzle.level();
    painter.save();
    painter.translate(BoardScene::centreOf(level.door).x(), 0);
    painter.scale(doorScaleOf(level), doorScaleOf(level));
    state.door.paint(painter);
    painter.translate(0, -74);
    if (painter.transform().m11() > 0.65)
        state.door.paintSign(painter);
    painter.restore();

    painter.setPen(QPen(QColor(0x0d1119), 2));
    painter.setBrush(QColor(hintColour));
    painter.drawPolygon(QTransform::fromScale(tileSide, tileSide).map(state.hintArrow()));

    if (!state.hasWalker)
        return;
    const QPointF centre =
        (state.walker - QPointF(0, state.lift + 0.8 * state.exitProgress)) * tileSide;
    art::draw(painter, "walker",
              {centre - QPointF(0.4, 0.4) * tileSide, QSizeF(0.8, 0.8) * tileSide});
}

} // namespace warren::puzzle::plan
