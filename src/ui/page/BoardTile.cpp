#include "ui/page/BoardTile.h"

#include "ui/common/Theme.h"
#include "ui/stage/StarRow.h"

#include <QListView>
#include <QPainter>

namespace warren {

void BoardTile::paint(QPainter* painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const {
    const int line = option.fontMetrics.height();
    const QRect card = option.rect.adjusted(5, 5, -5, -5);
    const QRect window = card.adjusted(5, 5, -5, -5 * line / 2 - 4);
    const QRect name(window.left(), window.bottom() + 4, window.width(), line);
    const QRect note = name.translated(0, line + 2);
    const bool isCurrent =
        option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus);
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->setPen(isCurrent
                        ? QPen(theme::pick(0x2b7a43, 0x6fd08c), 3)
                        : QPen(QColor(128, 128, 128,
                                      option.state.testFlag(QStyle::State_MouseOver) ? 255 : 80)));
    painter->setBrush(option.palette.base());
    painter->drawRoundedRect(card, 10, 10);
    painter->setPen(Qt::NoPen);
    painter->setBrush(index.data(Qt::BackgroundRole).value<QColor>());
    painter->drawRoundedRect(window, 6, 6);

    const auto picture = index.data(Qt::DecorationRole).value<QImage>();
    const double ratio = painter->device()->devicePixelRatio();
    const QImage fitted = picture.scaled((window.size() - QSize(6, 6)) * ratio, Qt::KeepAspectRatio,
                                         Qt::SmoothTransformation);
    QRect place({}, fitted.size() / ratio);
    place.moveCenter(window.center());
    painter->drawImage(place, fitted);

    painter->setFont(option.font);
    painter->setPen(option.palette.text().color());
    painter->drawText(
        name, Qt::AlignCenter,
        option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, name.width()));
    painter->setPen(option.palette.placeholderText().color());
    if (const QVariant stars = index.data(StarsRole); stars.isValid())
        drawStars(*painter, note.adjusted(0, -1, 0, 2), stars.toInt(),
                  index.data(AssistedRole).toBool());
    else
        painter->drawText(note, Qt::AlignCenter, index.data(NoteRole).toString());
    painter->restore();
}

QSize BoardTile::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return static_cast<const QListView*>(option.widget)->gridSize();
}

} // namespace warren
