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

void BoardScene::setDrawing(const Drawing& drawing) {
    if (std::exchange(drawing_, drawing) == drawing)
        return;
    if (overlay_ == nullptr) {
        overlay_ =
            new Layer(*this, [this](QPainter& painter, const QRectF&) { paintDrawing(painter); });
        overlay_->setZValue(0.5);
        connect(this, &QGraphicsScene::sceneRectChanged, this,
                [this] { overlay_->setArea(sceneRect()); });
        overlay_->setArea(sceneRect());
    }
    overlay_->redraw();
}

void BoardScene::paintDrawing(QPainter& painter) const {
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Trace::Tint& tint : drawing_.tints) {
        // An unknown colour name is drawn in magenta, so that the tint still shows.
        QColor colour = QColor::isValidColorName(tint.colour) ? QColor(tint.colour) : Qt::magenta;
        colour.setAlphaF(0.55F * colour.alphaF());
        painter.setBrush(colour);
        painter.drawPolygon(outlineOf(tint.cell));
    }
    painter.setBrush(QColor(30, 144, 255, 170));
    for (const Cell cell : drawing_.sight.mid(1, drawing_.sight.size() - 2))
        painter.drawPolygon(outlineOf(cell));
    if (!drawing_.sight.isEmpty()) {
        QPen pen(QColor(0x0b57d0), 3);
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.setBrush(QColor(255, 255, 255, 110));
        painter.drawPolygon(outlineOf(drawing_.sight.first()));
        painter.drawPolygon(outlineOf(drawing_.sight.last()));
    }
    painter.restore();
}

QImage BoardScene::closeUp(int longerSide) {
    const QRectF all = sceneRect();
    QRectF area({}, all.size().boundedTo(QSizeF(6, 6) * cellSide));
    area.moveCenter(focusPoint());
    area.moveTo(qBound(all.left(), area.left(), std::max(all.left(), all.right() - area.width())),
                qBound(all.top(), area.top(), std::max(all.top(), all.bottom() - area.height())));
    return pictureOf(area, longerSide);
}

QImage BoardScene::pictureOf(const QRectF& area, int longerSide) {
    QImage image(area.size().scaled(longerSide, longerSide, Qt::KeepAspectRatio).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF visible = visibleArea_;
    const double coveredHeight = coveredHeight_;
    setVisibleArea({}, 0);
    const bool wasOnStage = std::exchange(isOnStage_, false);
    render(&painter, {}, area);
    isOnStage_ = wasOnStage;
    setVisibleArea(visible, coveredHeight);
    return image;
}

void BoardScene::setVisibleArea(const QRectF& area, double coveredHeight) {
    visibleArea_ = area;
    coveredHeight_ = coveredHeight;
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
               const QColor& textColour, const QColor& background, const QColor& border) {
    const QString key = QString::number(textColour.rgba()) + QString::number(background.rgba()) +
                        QString::number(border.rgba()) + QString::number(height) + ' ' + text;
    art::drawCached(painter, key, rect, [&](QPainter& on) {
        on.setPen(border);
        on.setBrush(background);
        on.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), rect.height() / 2,
                           rect.height() / 2);
        QFont font;
        font.setPixelSize(height);
        font.setBold(true);
        font.setHintingPreference(QFont::PreferNoHinting);
        on.setFont(font);
        on.setPen(textColour);
        on.drawText(rect, Qt::AlignCenter,
                    QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width()));
    });
}

} // namespace warren
