#include "ui/puzzle/Room.h"

#include "ui/common/Art.h"
#include "ui/play/Shapes.h"

#include <QtMath>

namespace warren::puzzle {
namespace {

constexpr double focalLength = 720;
constexpr double horizon = 40;
constexpr double cameraHeight = 2.25;
constexpr double cameraDistance = 2.9;
constexpr double nearestDepth = 0.35;
constexpr double wallHeight = 2.4;
/// Beyond this depth, a tile is too flat to show a pattern.
constexpr double patternDepth = 7.5;

/// Returns a tile's pattern in a unit square: bars, waves, or a question mark if it is unknown.
const QList<QPolygonF>& patternOf(std::optional<Tile> tile) {
    static const auto patterns = [] {
        std::array<QList<QPolygonF>, 4> all;
        for (int bar = 1; bar <= 4; ++bar)
            all[RedField].append(QRectF(bar / 5.0 - 0.025, 0.16, 0.05, 0.68));
        for (int wave = 1; wave <= 3; ++wave) {
            QPolygonF line;
            for (int corner = 0; corner <= 32; ++corner)
                line.append(
                    {0.14 + 0.72 * corner / 32, wave / 4.0 + 0.05 * qSin(M_PI * corner / 8)});
            all[YellowField].append(ribbon(line, {0, 0.03}));
        }
        QPolygonF outer;
        QPolygonF inner;
        for (int corner = 0; corner <= 9; ++corner) {
            const QPointF way(-qCos(M_PI * corner / 6), -qSin(M_PI * corner / 6));
            outer.append(QPointF(0.5, 0.38) + way * 0.155);
            inner.prepend(QPointF(0.5, 0.38) + way * 0.085);
        }
        outer.last().rx() = 0.535;
        all.back() = {outer + QPolygonF({{0.535, 0.62}, {0.465, 0.62}, {0.465, 0.465}}) + inner,
                      QRectF(0.465, 0.68, 0.07, 0.08)};
        return all;
    }();
    return tile ? patterns[static_cast<int>(*tile) & BothFields] : patterns.back();
}

} // namespace

Room::Room(const WalkFrame& state) : state_(state), size_(state.size()) {
    // The camera stays clear of the side walls, which would otherwise fill half of the picture.
    constexpr double clearance = 1.3;
    const double span = size_.columns - 1.0;
    camera_ = {clearance + (state.walker.x() - 0.5) / span * (size_.columns - 2 * clearance),
               state.walker.y() + cameraDistance};
}

QPointF Room::project(QPointF place, double height) const {
    return QPointF(place.x() - camera_.x(), cameraHeight - height) * focalLength /
               depthOf(place.y()) +
           QPointF(0, horizon);
}

QPointF Room::placeAt(QPointF point) const {
    const double depth = focalLength * cameraHeight / std::max(1.0, point.y() - horizon);
    return {camera_.x() + point.x() * depth / focalLength, camera_.y() - depth};
}

QColor Room::shaded(QRgb colour, double y) const {
    return QColor(colour).darker(100 +
                                 qRound(std::clamp(6 * (depthOf(y) - cameraDistance), 0.0, 70.0)));
}

QPolygonF Room::onFloor(const QPolygonF& places, QPointF offset) const {
    QPolygonF shape = places;
    for (QPointF& corner : shape)
        corner = project(corner + offset);
    return shape;
}

QPolygonF Room::verticalFace(QPointF from, QPointF to, double top, double bottom) const {
    return QPolygonF(
        {project(from, bottom), project(from, top), project(to, top), project(to, bottom)});
}

bool Room::isInView(Cell cell, const QRectF& area) const {
    const double depth = depthOf(cell.row);
    return depth > 1 + nearestDepth &&
           (cell.column + 1 - camera_.x()) * focalLength / depth > area.left() &&
           (cell.column - camera_.x()) * focalLength / depth < area.right();
}

void Room::paint(QPainter& painter, const QRectF& area) const {
    painter.save();
    // Qt draws thin lines several times faster when the painter has a clip of its own.
    painter.setClipRect(area, Qt::IntersectClip);
    paintWalls(painter, area);
    paintFloor(painter, area);
    paintDoor(painter);

    // Paint from back to front, and within a row from the sides towards the camera.
    const int middle = qFloor(camera_.x());
    for (int row = 0; row < size_.rows; ++row) {
        for (int turn = 0; turn < size_.columns; ++turn) {
            const Cell cell{row, turn < middle ? turn : size_.columns - 1 - (turn - middle)};
            if (!state_.puzzle.level().permits(cell) && isInView(cell, area))
                paintPillar(painter, cell);
        }
        if (state_.hasWalker && row == std::clamp(qFloor(state_.walker.y()), 0, size_.rows - 1))
            paintWalker(painter);
    }
    painter.restore();
}

void Room::paintWalls(QPainter& painter, const QRectF& area) const {
    const double width = size_.columns;
    const double nearest = camera_.y() - nearestDepth;
    const QRectF farWall(project({0, 0}, wallHeight), project({width, 0}));
    // The ceiling and the gaps between the tiles are the backdrop, so no pixel is filled twice.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(farWall & area, shaded(0x46536f, 0));
    for (int panel = 1; panel < size_.columns; ++panel)
        painter.fillRect(
            QRectF(project({panel - 0.01, 0}, wallHeight), project({panel + 0.01, 0})) & area,
            shaded(0x39445c, 0));
    // The near wall is drawn as a flat kerb, so that the camera can see over it.
    if (const double edge = size_.rows; edge < nearest)
        fillShape(painter, onFloor(QRectF(QPointF(0, edge + 0.02), QPointF(width, nearest))),
                  QColor(0x2c3549));
    for (const double x : {0.0, width}) {
        for (int row = 0; row < nearest &&
                          area.contains(QPointF(project({x, 1.0 * row}).x(), area.center().y()));
             ++row) {
            const double seam = std::min(0.02, 0.0006 * depthOf(row) * depthOf(row));
            const QPointF from(x, row + seam);
            const QPointF to(x, std::min(nearest, row + 1.0));
            fillShape(painter, verticalFace(from, to, wallHeight),
                      shaded(x == 0 ? 0x39445d : 0x323c52, row));
        }
    }
}

void Room::paintFloor(QPainter& painter, const QRectF& area) const {
    for (int row = 0; row < size_.rows; ++row) {
        const bool isFar = depthOf(row) >= 2 * patternDepth;
        for (Cell cell{row, 0}; cell.column < size_.columns; ++cell.column) {
            if (!isInView(cell, area))
                continue;
            // Distant runs of identical tiles are painted as one shape.
            const Cell first = cell;
            while (isFar && cell.column + 1 < size_.columns &&
                   state_.tileAt({row, cell.column + 1}) == state_.tileAt(first))
                ++cell.column;
            paintTiles(painter, first, cell.column - first.column + 1);
        }
    }
}

void Room::paintTiles(QPainter& painter, Cell first, int count) const {
    constexpr std::array<QRgb, 4> grounds{0xc9d1db, 0xc42d3a, 0xf7d23e, 0x66738a};
    constexpr std::array<QRgb, 4> inks{0, 0xffb9bb, 0x7d5f05, 0x8593aa};
    const auto tile = state_.tileAt(first);
    const std::size_t kind = tile ? static_cast<int>(*tile) & BothFields : grounds.size() - 1;
    const QPointF corner(first.column, first.row);
    const double depth = depthOf(first.row);
    fillShape(painter, onFloor(QRectF(0.025, 0.025, count - 0.05, 0.95), corner),
              shaded(tile == Tile::Pillar ? 0x3a4356 : grounds[kind], first.row),
              depth < 2 * patternDepth);
    for (const QPolygonF& part : depth < patternDepth ? patternOf(tile) : QList<QPolygonF>())
        fillShape(painter, onFloor(part, corner), shaded(inks[kind], first.row), tile.has_value());
}

void Room::paintDoor(QPainter& painter) const {
    constexpr double tilesToAUnit = 1.5 / 64;
    const Cell cell = state_.puzzle.level().door;
    const QPointF threshold(cell.column + 0.5, 0);
    const double scale = tilesToAUnit * focalLength / depthOf(0);

    // Daylight floods in as it opens.
    const double reach = 0.9 * state_.door.opened;
    if (reach > 0)
        fillShape(
            painter,
            onFloor(QPolygonF(
                        {{-0.5, 0}, {0.5, 0}, {0.5 + reach / 5, reach}, {-0.5 - reach / 5, reach}}),
                    threshold),
            QColor(0xfff6cf));
    for (int side = 0; side < 4 && depthOf(cell.row) > 1 + nearestDepth; ++side) {
        const QTransform turned =
            QTransform::fromTranslate(cell.column + 0.5, cell.row + 0.5).rotate(90 * side);
        fillShape(painter, onFloor(turned.map(QPolygonF(QRectF(-0.46, -0.46, 0.92, 0.07)))),
                  QColor(0x0d1119));
        for (int dash = 0; dash < 4; ++dash)
            fillShape(
                painter,
                onFloor(turned.map(QPolygonF(QRectF(-0.38 + 0.21 * dash, -0.44, 0.13, 0.03)))),
                Qt::white);
    }
    painter.setPen(QPen(QColor(0x0d1119), 3));
    painter.setBrush(QColor(hintColour));
    painter.drawPolygon(onFloor(state_.hintArrow()));

    painter.save();
    painter.translate(project(threshold));
    painter.scale(scale, scale);
    state_.door.paint(painter);
    painter.restore();
    // The sign has a fixed size, so that it is legible at any distance.
    painter.save();
    painter.translate(project(threshold) - QPointF(0, 72 * scale));
    painter.scale(2.3, 2.3);
    state_.door.paintSign(painter);
    painter.restore();
}

void Room::paintPillar(QPainter& painter, Cell cell) const {
    // Pillars are low enough to see over, and lower still where they would hide the walker.
    const double top = 0.62 - 0.4 * std::clamp(cell.row + 0.5 - state_.walker.y(), 0.0, 1.0);
    const bool isNear = depthOf(cell.row) < 2 * patternDepth;
    const QRectF foot(cell.column + 0.2, cell.row + 0.2, 0.6, 0.6);
    if (const double x = std::clamp(camera_.x(), foot.left(), foot.right()); x != camera_.x())
        fillShape(painter, verticalFace({x, foot.top()}, {x, foot.bottom()}, top),
                  shaded(0x8f8878, cell.row), isNear);
    fillShape(painter, verticalFace(foot.bottomLeft(), foot.bottomRight(), top),
              shaded(0xbdb5a4, cell.row), false);
    fillShape(painter,
              QPolygonF({project(foot.topLeft(), top), project(foot.topRight(), top),
                         project(foot.bottomRight(), top), project(foot.bottomLeft(), top)}),
              shaded(0xebe4d4, cell.row), isNear);
    for (int flute = 1; flute <= 3 && depthOf(cell.row) < patternDepth; ++flute) {
        const QPointF at = foot.bottomLeft() + QPointF(0.15 * flute - 0.015, 0);
        fillShape(painter, verticalFace(at, at + QPointF(0.03, 0), top - 0.08, 0.08),
                  shaded(0x9d9584, cell.row), false);
    }
}

void Room::paintWalker(QPainter& painter) const {
    constexpr double side = 0.58 * focalLength / cameraDistance;
    const QPointF place(state_.walker.x(),
                        state_.walker.y() * (1 - state_.exitProgress) - 0.05 * state_.exitProgress);
    const double scale = cameraDistance / depthOf(place.y());
    painter.save();
    painter.translate(project(place, state_.lift));
    painter.scale(scale, scale);
    art::draw(painter, "walker-back", {-side / 2, -side * 0.89, side, side});
    painter.restore();
}

} // namespace warren::puzzle
