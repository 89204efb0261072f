#include "ui/panels/grade/Thumbnail.h"

#include <QPainter>

namespace warren {

QPixmap thumbnailOf(const Timeline& timeline, BoardScene& view, QSize size, double pixelRatio) {
    view.showStill(timeline, BoardScene::Sight::Everything);
    QPixmap picture(size * pixelRatio);
    picture.fill(view.backdrop());
    // Draw at double size, or the view would add labels for details too small to see.
    const QImage scene = view.closeUp(2 * picture.width())
                             .scaled(picture.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&picture).drawImage(picture.rect().center() - scene.rect().center(), scene);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace warren
