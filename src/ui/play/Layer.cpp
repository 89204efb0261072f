#include "ui/play/Layer.h"

#include <QGraphicsScene>
#include <QStyleOptionGraphicsItem>
#include <QWidget>

namespace warren {

Layer::Layer(QGraphicsScene& scene, Paint paint, Picture picture)
    : paint_(std::move(paint)), picture_(picture) {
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
    keptPixels_ = {};
    update();
}

void Layer::keep(const QTransform& toPixels, const QRect& pixels, QPainter::RenderHints hints) {
    keptToPixels_ = toPixels;
    keptPixels_ = pixels;
    if (kept_.size() != pixels.size())
        kept_ = QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    kept_.fill(Qt::transparent);
    QPainter painter(&kept_);
    painter.setRenderHints(hints);
    painter.translate(-pixels.topLeft());
    painter.setTransform(toPixels, true);
    paint_(painter, toPixels.inverted().mapRect(QRectF(pixels)) & area_);
}

void Layer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) {
    // Without a widget, the scene is being exported.
    if (picture_ == Picture::Fresh || widget == nullptr) {
        paint_(*painter, option->exposedRect);
        return;
    }
    // Whole pixels of the device, so that the picture stays sharp at a fractional scale.
    const QTransform toPixels = painter->deviceTransform();
    const QRectF inView = painter->transform().inverted().mapRect(QRectF(widget->rect())) & area_;
    const QRect pixels = toPixels.mapRect(inView).toAlignedRect();
    if (pixels.isEmpty())
        return;
    if (pixels != keptPixels_ || toPixels != keptToPixels_)
        keep(toPixels, pixels, painter->renderHints());
    painter->setTransform(toPixels.inverted(), true);
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter->drawImage(pixels.topLeft(), kept_);
}

} // namespace warren
