#include "ui/play/BoardScene.h"

#include "ui/common/Art.h"
#include "ui/play/Effects.h"

#include <QtMath>

namespace warren {

void BoardScene::showStill(const Timeline& timeline, Sight sight) {
    showPosition(timeline, sight);
    setProgress(1);
}

void BoardScene::redraw() {
    for (QGraphicsItem* item : items())
        if (auto* layer = dynamic_cast<Layer*>(item))
            layer->redraw();
}

QImage BoardScene::picture(int longerSide) {
    QImage image(sceneRect().size().scaled(longerSide, longerSide, Qt::KeepAspectRatio).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF visible = visibleArea_;
    setVisibleArea({});
    const bool wasOnStage = std::exchange(isOnStage_, false);
    render(&painter);
    isOnStage_ = wasOnStage;
    setVisibleArea(visible);
    return image;
}

Cell BoardScene::cellAt(QPointF point) {
    return {qFloor(point.y() / cellSide), qFloor(point.x() / cellSide)};
}

void BoardScene::forEachCellIn(const QRectF& area, Size size,
                               const std::function<void(Cell)>& visit) {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt(area.bottomRight());
    for (int row = std::max(0, first.row); row <= std::min(size.rows - 1, last.row); ++row)
        for (int column = std::max(0, first.column);
             column <= std::min(size.columns - 1, last.column); ++column)
            visit({row, column});
}

Sprite::Sprite(QGraphicsScene& scene, QString art, double side)
    : art_(std::move(art)), side_(side) {
    setZValue(1);
    scene.addItem(this);
}

void Sprite::glide(QPointF from, QPointF to, double progress, double hop) {
    setPos(from + (to - from) * eased(progress) -
           QPointF(0, from == to ? 0 : hop * qSin(progress * M_PI)));
}

void Sprite::bump(QPointF from, QPointF to, double progress) {
    setPos(from + (to - from) * 0.22 * qSin(progress * M_PI));
}

void Sprite::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                   QWidget* /*widget*/) {
    art::draw(*painter, art_, boundingRect(), mirrored_);
}

void drawBadge(QPainter& painter, const QRectF& rect, const QString& text, int height,
               const QColor& ink, const QColor& plate, const QColor& edge) {
    const QString key = QString::number(ink.rgba()) + QString::number(plate.rgba()) +
                        QString::number(edge.rgba()) + QString::number(height) + ' ' + text;
    art::drawKept(painter, key, rect, [&](QPainter& on) {
        on.setPen(edge);
        on.setBrush(plate);
        on.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), rect.height() / 2,
                           rect.height() / 2);
        drawLabel(on, rect, text, ink, height);
    });
}

void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour,
               int height) {
    QFont font;
    font.setPixelSize(height);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, Qt::AlignCenter,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width()));
}

} // namespace warren
