#include "ui/workspace/debug/StepList.h"

#include "ui/common/Theme.h"
#include "ui/workspace/editor/CodeEditor.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace warren {
namespace {

/// Draws a StepRow. A value goes beside its name if it fits, and otherwise wraps below the name.
class StepRowPainter final : public QStyledItemDelegate {
public:
    explicit StepRowPainter(StepList* list) : QStyledItemDelegate(list), list_(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) const override {
        const StepRow row = list_.rows().value(index.row());
        const QFontMetrics metrics(fontOf(row));
        const int line = metrics.height();
        if (row.kind == Kind::Heading)
            return {0, line * 7 / 5};
        const int text = metrics.boundingRect(0, 0, room(row), 0, wrapped, row.text).height();
        return {0, 2 + (isOneLine(row) ? line : text + (row.name.isEmpty() ? 4 : line))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const StepRow row = list_.rows().value(index.row());
        const int line = QFontMetrics(fontOf(row)).height();
        const QRect area(inset + indentOf(row), option.rect.top() + 1, room(row),
                         option.rect.height() - 2);
        const QColor faint = option.palette.placeholderText().color();
        painter->save();
        painter->fillRect(option.rect, backgroundOf(row, option));
        painter->setFont(fontOf(row));
        if (!row.change.isEmpty())
            painter->fillRect(0, option.rect.top(), 3, option.rect.height(),
                              theme::pick(0xb07d00, 0xf2cc60));
        if (!row.key.isEmpty())
            drawFoldMark(*painter, QPointF(area.left() - line / 3.0, area.top() + line / 2.0),
                         line / 5.0, row.isOpen, faint);
        painter->setPen(faint);
        const QFontMetrics metrics = painter->fontMetrics();
        const QString name = metrics.elidedText(row.name, Qt::ElideRight, room(row));
        painter->drawText(area, Qt::AlignTop, name);
        if (row.kind != Kind::Remark)
            painter->setPen(option.palette.text().color());
        if (row.kind == Kind::Heading)
            painter->drawText(area, Qt::AlignBottom, row.text);
        else if (isOneLine(row))
            painter->drawText(
                area, Qt::AlignRight,
                metrics.elidedText(row.text, Qt::ElideRight,
                                   room(row) - metrics.horizontalAdvance(name + ' ')));
        else
            painter->drawText(area.adjusted(0, row.name.isEmpty() ? 2 : line, 0, 0), wrapped,
                              row.text);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(option.palette.highlight().color());
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->restore();
    }

private:
    using Kind = StepRow::Kind;
    static constexpr int inset = 7;
    static constexpr int wrapped = static_cast<int>(Qt::TextWordWrap) | Qt::TextExpandTabs;

    /// A value that can be unfolded has room for its mark too.
    int indentOf(const StepRow& row) const {
        return (row.indent + (row.key.isEmpty() ? 0 : 1)) * list_.fontMetrics().height() * 2 / 3 +
               (row.indent > 0 ? 4 : 0);
    }

    int room(const StepRow& row) const {
        return list_.viewport()->width() - 2 * inset - indentOf(row);
    }

    static void drawFoldMark(QPainter& painter, QPointF centre, double size, bool isOpen,
                             const QColor& colour) {
        const QPolygonF triangle({{-size, -size}, {size, 0}, {-size, size}});
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(QTransform().rotate(isOpen ? 90 : 0).map(triangle).translated(centre));
        painter.setBrush(Qt::NoBrush);
    }

    QFont fontOf(const StepRow& row) const {
        QFont font = list_.font();
        if (row.kind != Kind::Output)
            font.setFamilies(QApplication::font().families());
        font.setBold(row.kind == Kind::Heading || row.kind == Kind::Label);
        return font;
    }

    bool isOneLine(const StepRow& row) const {
        // A value that can be unfolded is shortened instead of wrapped.
        return !row.name.isEmpty() &&
               (!row.key.isEmpty() ||
                QFontMetrics(fontOf(row)).horizontalAdvance(row.name + ' ' + row.text) <=
                    room(row));
    }

    static QColor backgroundOf(const StepRow& row, const QStyleOptionViewItem& option) {
        if ((row.call >= 0 && row.isOpen) ||
            (row.look >= 0 &&
             option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)))
            return theme::pick(0xcfe8ff, 0x1f4463);
        if (!row.change.isEmpty())
            return theme::pick(0xfff6d5, 0x3d3719);
        return row.kind == Kind::Failure  ? QColor(240, 64, 76, 70)
               : row.kind == Kind::Label  ? theme::pick(0xe9f6e2, 0x24352a)
               : row.kind == Kind::Output ? QColor(128, 128, 128, 36)
                                          : Qt::transparent;
    }

    const StepList& list_;
};

} // namespace

StepList::StepList(QWidget* parent) : QListWidget(parent) {
    CodeEditor::useCodeFont(*this);
    setItemDelegate(new StepRowPainter(this));
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::currentRowChanged, this, &StepList::pointed);
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT rowToggled(rows_.value(index.row())); });
}

void StepList::setRows(const QList<StepRow>& rows) {
    rows_ = rows;
    while (count() > rows.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < rows.size(); ++row) {
        if (row == count())
            addItem(QString());
        item(row)->setText(rows[row].accessibleText());
        item(row)->setToolTip(rows[row].change.isEmpty() && rows[row].key.isEmpty()
                                  ? QString()
                                  : Qt::convertFromPlainText(rows[row].accessibleText()));
    }
    scheduleDelayedItemsLayout();
}

int StepList::pointedLook() const {
    const int under = pointer_ ? rows_.value(indexAt(*pointer_).row()).look : -1;
    return under < 0 && hasFocus() ? rows_.value(currentRow()).look : under;
}

bool StepList::event(QEvent* event) {
    const bool result = QListWidget::event(event);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        Q_EMIT pointed();
    return result;
}

void StepList::keyPressEvent(QKeyEvent* event) {
    const StepRow row = rows_.value(currentRow());
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space ||
        key == (row.isOpen ? Qt::Key_Left : Qt::Key_Right))
        Q_EMIT rowToggled(row);
    else
        QListWidget::keyPressEvent(event);
}

bool StepList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        pointer_ = static_cast<QMouseEvent*>(event)->pos();
        Q_EMIT pointed();
    } else if (event->type() == QEvent::Leave) {
        pointer_.reset();
        Q_EMIT pointed();
    }
    return QListWidget::viewportEvent(event);
}

} // namespace warren
