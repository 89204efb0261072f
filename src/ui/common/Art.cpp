#include "ui/common/Art.h"

#include "core/Files.h"
#include "ui/common/Vector.h"

#include <QApplication>
#include <QCache>
#include <QIconEngine>
#include <QPalette>

namespace warren::art {
namespace {

struct Rendering {
    QLatin1String folder;
    QString name;
    int degrees = 0;
    int side = 0;
    bool mirrored = false;

    bool operator==(const Rendering&) const = default;
};

size_t qHash(const Rendering& wanted, size_t seed) {
    return qHashMulti(seed, wanted.name, wanted.degrees, wanted.side, wanted.mirrored);
}

constexpr QLatin1String artFolder(":/art/");
constexpr QLatin1String iconFolder(":/icons/");

QCache<Rendering, QImage>& renderings() {
    static QCache<Rendering, QImage> cache(16 * megabyte);
    return cache;
}

/// Returns the cached image for `wanted`, painting a new image of `size` if there is none.
QImage cachedImage(const Rendering& wanted, QSize size,
                   const std::function<void(QPainter&)>& paint) {
    if (const QImage* cached = renderings().object(wanted))
        return *cached;
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    renderings().insert(wanted, new QImage(image), image.sizeInBytes());
    return image;
}

QImage rendered(const Rendering& wanted) {
    return cachedImage(wanted, {wanted.side, wanted.side}, [&](QPainter& painter) {
        const double side = wanted.side;
        painter.translate(side / 2, side / 2);
        painter.rotate(wanted.degrees);
        painter.scale(wanted.mirrored ? -1 : 1, 1);
        drawVector(painter, wanted.folder + wanted.name, QRectF(-side / 2, -side / 2, side, side));
    });
}

/// Draws on whole device pixels, where a copy is sharper and much faster than resampling.
void drawOnWholePixels(QPainter& painter, const QImage& image, QPointF centreInPixels) {
    const QTransform before = painter.transform();
    const QPainter::RenderHints hints = painter.renderHints();
    painter.setTransform(painter.deviceTransform().inverted(), true);
    painter.setRenderHints(hints, false);
    painter.drawImage((centreInPixels - QRectF(image.rect()).center()).toPoint(), image);
    painter.setRenderHints(hints);
    painter.setTransform(before);
}

/// Renders an icon at each requested size, so it is sharp and needs no image plug-in.
class VectorIcon final : public QIconEngine {
public:
    explicit VectorIcon(Rendering art) : art_(std::move(art)) {}

    QIconEngine* clone() const override { return new VectorIcon(art_); }
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        art_.side = std::max(1, std::min(size.width(), size.height()));
        QPixmap pixmap = QPixmap::fromImage(rendered(art_));
        if (art_.folder == iconFolder) {
            QPainter painter(&pixmap);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
            painter.fillRect(pixmap.rect(),
                             mode == QIcon::Selected
                                 ? QColor(Qt::white)
                                 : QApplication::palette().color(group, QPalette::ButtonText));
        }
        return pixmap;
    }

private:
    Rendering art_;
};

} // namespace

void draw(QPainter& painter, const QString& name, const QRectF& rect, bool mirrored) {
    constexpr int largestSide = 1024;
    const QTransform toPixels = painter.deviceTransform();
    const QRectF pixels = toPixels.mapRect(rect);
    const int side = std::clamp(qCeil(pixels.width() - 0.01), 1, largestSide);
    const QImage image = rendered({artFolder, name, 0, side, mirrored});
    if (toPixels.isRotating() || pixels.width() > largestSide) {
        painter.drawImage(rect, image);
        return;
    }
    drawOnWholePixels(painter, image, pixels.center());
}

void drawCached(QPainter& painter, const QString& key, const QRectF& rect,
                const std::function<void(QPainter&)>& paint) {
    const QRectF pixels = painter.deviceTransform().mapRect(rect);
    const Rendering wanted{{}, key, 0, std::max(1, qRound(pixels.width()))};
    const double scale = wanted.side / rect.width();
    const QSize size(wanted.side, qCeil(rect.height() * scale));
    const QImage image = cachedImage(wanted, size, [&](QPainter& onImage) {
        onImage.setRenderHint(QPainter::Antialiasing);
        onImage.scale(scale, scale);
        onImage.translate(-rect.topLeft());
        paint(onImage);
    });
    drawOnWholePixels(painter, image, pixels.center());
}

QIcon picture(const QString& name) {
    return QIcon(new VectorIcon({artFolder, name}));
}

QIcon symbol(const QString& name, int degrees) {
    return QIcon(new VectorIcon({iconFolder, name, degrees}));
}

void emptyCache() {
    renderings().clear();
}

} // namespace warren::art
