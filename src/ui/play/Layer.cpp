#include "ui/play/Layer.h"

#include <QGraphicsScene>
#include <QStyleOptionGraphicsItem>
#include <QWidget>

namespace warren {

Layer::Layer(QGraphicsScene& scene, Paint paint, Caching caching)
    : paint_(std::move(paint)), caching_(caching) {
    setFlag(ItemUsesExtendedStyleOption);
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    scene.addItem(this);
}

void Layer::setArea(const QRectF& area) {
    if (area == area_)
        return;
    prepareGeometryChange();
    area_ = area;
    redraw();
}

void Layer::redraw() {
    cacheRect_ = {};
    update();
}

void Layer::redraw(const QRectF& part) {
    dirty_ |= part;
    update(part);
}

void Layer::paintCache(const QRect& pixels, QPainter::RenderHints hints) {
    QPainter painter(&cache_);
    painter.translate(-cacheRect_.topLeft());
    painter.setClipRect(pixels);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(pixels, Qt::transparent);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setRenderHints(hints);
    painter.setTransform(cacheTransform_, true);
    paint_(painter, cacheTransform_.inverted().mapRect(QRectF(pixels)) & area_);
    dirty_ = {};
}

void Layer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) {
    // Without a widget, the scene is being exported.
    if (caching_ == Caching::Uncached || widget == nullptr) {
        paint_(*painter, option->exposedRect);
        return;
    }
    // The cache is aligned to device pixels, so that it stays sharp at a fractional scale.
    const QTransform toPixels = painter->deviceTransform();
    const QRectF inView = painter->transform().inverted().mapRect(QRectF(widget->rect())) & area_;
    const QRect pixels = toPixels.mapRect(inView).toAlignedRect();
    if (pixels.isEmpty())
        return;
    const bool isMoving = std::exchange(cacheTransform_, toPixels) != toPixels;
    if (isMoving)
        cacheRect_ = {};
    // During a zoom or pan, a cached image would be used only once.
    if (std::exchange(wasMoving_, isMoving) && isMoving) {
        paint_(*painter, option->exposedRect);
        return;
    }
    if (std::exchange(cacheRect_, pixels) != pixels) {
        if (cache_.size() != pixels.size())
            cache_ = QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        paintCache(pixels, painter->renderHints());
    } else if (!dirty_.isEmpty()) {
        paintCache(toPixels.mapRect(dirty_).toAlignedRect() + QMargins(1, 1, 1, 1),
                   painter->renderHints());
    }
    painter->setTransform(toPixels.inverted(), true);
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter->drawImage(pixels.topLeft(), cache_);
}

} // namespace warren
