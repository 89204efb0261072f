#pragma once

#include <QStyledItemDelegate>

namespace warren {

/// Draws one board of the gallery: its picture, its name, and its stars or else a note.
/// The picture is a QImage in Qt::DecorationRole, and its backdrop a QColor in Qt::BackgroundRole.
class BoardTile final : public QStyledItemDelegate {
public:
    enum Role { ChoiceRole = Qt::UserRole, StarsRole, AssistedRole, NoteRole };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    /// A tile fills its list's grid cell.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace warren
