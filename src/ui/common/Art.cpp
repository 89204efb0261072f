#include "ui/common/Art.h"

#include <QApplication>
#include <QIconEngine>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace warren::art {
namespace {

QPixmap rendered(const QString& path, int side, bool mirrored = false, int degrees = 0) {
    const QString key =
        QString("%1 %2 %3 %4").arg(path).arg(side).arg(mirrored ? 1 : 0).arg(degrees);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.translate(side / 2.0, side / 2.0);
    painter.rotate(degrees);
    painter.scale(mirrored ? -1 : 1, 1);
    QSvgRenderer(path).render(&painter, QRectF(-side / 2.0, -side / 2.0, side, side));
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

/// Renders at each size asked for, so it needs no image plug-in and is sharp at any scale.
class VectorIcon final : public QIconEngine {
public:
    VectorIcon(QString path, bool tinted, int degrees)
        : path_(std::move(path)), tinted_(tinted), degrees_(degrees) {}

    QIconEngine* clone() const override { return new VectorIcon(path_, tinted_, degrees_); }
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap pixmap =
            rendered(path_, std::max(1, std::min(size.width(), size.height())), false, degrees_);
        if (tinted_) {
            QPainter painter(&pixmap);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(pixmap.rect(), QApplication::palette().color(mode == QIcon::Disabled
                                                                              ? QPalette::Disabled
                                                                              : QPalette::Active,
                                                                          QPalette::ButtonText));
        }
        return pixmap;
    }

private:
    QString path_;
    bool tinted_;
    int degrees_;
};

} // namespace

void draw(QPainter& painter, const QString& name, const QRectF& rect, bool mirrored) {
    constexpr int largestSide = 1024;
    const int side =
        std::clamp(qCeil(painter.deviceTransform().mapRect(rect).width()), 1, largestSide);
    // A field draws the same bush thousands of times running.
    static struct {
        QString name;
        int side = 0;
        bool mirrored = false;
        QImage image;
    } last;
    if (last.side != side || last.mirrored != mirrored || last.name != name)
        last = {name, side, mirrored, rendered(":/art/" + name + ".svg", side, mirrored).toImage()};
    painter.drawImage(rect, last.image);
}

QIcon picture(const QString& name) {
    return QIcon(new VectorIcon(":/art/" + name + ".svg", false, 0));
}

QIcon symbol(const QString& name, int degrees) {
    return QIcon(new VectorIcon(":/icons/" + name + ".svg", true, degrees));
}

} // namespace warren::art
