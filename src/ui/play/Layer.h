#pragma once

#include <QGraphicsItem>
#include <QImage>
#include <QPainter>

#include <functional>

namespace warren {

/// A scene item that is painted by a callback, which receives the area to paint. The scene owns it.
class Layer final : public QGraphicsItem {
public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;
    /// A cached layer is repainted only after redraw(), or when the view scrolls or zooms.
    enum class Caching { Uncached, Cached };

    Layer(QGraphicsScene& scene, Paint paint, Caching caching = Caching::Uncached);

    void setArea(const QRectF& area);
    void redraw();
    void redraw(const QRectF& part);
    QRectF boundingRect() const override { return area_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintCache(const QRect& pixels, QPainter::RenderHints hints);

    Paint paint_;
    Caching caching_;
    QRectF area_;
    // Qt's own item cache lives in QPixmapCache, which Style::install() may turn off.
    QImage cache_;
    QTransform cacheTransform_;
    QRect cacheRect_;
    QRectF dirty_;
    bool wasMoving_ = false; ///< The view's transform had changed at the previous paint.
};

} // namespace warren
