#pragma once

#include <QGraphicsItem>
#include <QImage>
#include <QPainter>

#include <functional>

namespace warren {

/// A part of a board that its View paints. The painter is given the area that needs it.
class Layer final : public QGraphicsItem {
public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;
    /// A `Kept` layer is painted again only after redraw(), or when its view moves.
    enum class Picture { Fresh, Kept };

    /// The scene owns it.
    Layer(QGraphicsScene& scene, Paint paint, Picture picture = Picture::Fresh);

    void setArea(const QRectF& area);
    void redraw();
    /// The same, when only `part` has changed.
    void redraw(const QRectF& part);
    QRectF boundingRect() const override { return area_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void keep(const QRect& pixels, QPainter::RenderHints hints);

    Paint paint_;
    Picture picture_;
    QRectF area_;
    // Qt's own item cache lives in QPixmapCache, which Style::install() may turn off.
    QImage kept_;
    QTransform keptToPixels_;
    QRect keptPixels_;
    QRectF stale_;
    bool wasMoving_ = false; ///< Whether its view had moved when it was last painted.
};

} // namespace warren
