#include "ui/common/Art.h"

#include "core/Files.h"

#include <QApplication>
#include <QCache>
#include <QIconEngine>
#include <QPalette>
#include <QSvgRenderer>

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

QImage rendered(const Rendering& wanted) {
    if (const QImage* kept = renderings().object(wanted))
        return *kept;
    const double side = wanted.side;
    QImage image(wanted.side, wanted.side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(side / 2, side / 2);
    painter.rotate(wanted.degrees);
    painter.scale(wanted.mirrored ? -1 : 1, 1);
    QSvgRenderer(wanted.folder + wanted.name + ".svg")
        .render(&painter, QRectF(-side / 2, -side / 2, side, side));
    painter.end();
    renderings().insert(wanted, new QImage(image), image.sizeInBytes());
    return image;
}

/// Renders at each size asked for, so it needs no image plug-in and is sharp at any scale.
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
    const int side =
        std::clamp(qCeil(painter.deviceTransform().mapRect(rect).width()), 1, largestSide);
    painter.drawImage(rect, rendered({artFolder, name, 0, side, mirrored}));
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
