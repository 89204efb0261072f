#include "ui/workspace/editor/Completion.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace warren {
namespace {

constexpr int helpRole = Qt::AccessibleDescriptionRole;

/// Draws a suggestion's signature above its line of help.
class SuggestionRow : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect room = option.rect.adjusted(6, 2, -6, -2);
        const auto write = [&](const QFont& font, QPalette::ColorRole ink, int role,
                               Qt::Alignment place) {
            painter->setFont(font);
            painter->setPen(
                option.palette.color(QPalette::Active, isChosen ? QPalette::HighlightedText : ink));
            painter->drawText(room, static_cast<int>(place),
                              QFontMetrics(font).elidedText(index.data(role).toString(),
                                                            Qt::ElideRight, room.width()));
        };
        painter->save();
        if (isChosen)
            painter->fillRect(option.rect,
                              option.palette.color(QPalette::Active, QPalette::Highlight));
        write(option.font, QPalette::Text, Qt::DisplayRole, Qt::AlignTop);
        QFont plain = QApplication::font();
        plain.setPointSizeF(option.font.pointSizeF());
        write(plain, QPalette::PlaceholderText, helpRole, Qt::AlignBottom);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {0, 2 * option.fontMetrics.height() + 6};
    }
};

} // namespace

Completion::Completion(QPlainTextEdit& editor, Language language)
    : QCompleter(&editor), editor_(editor), language_(language) {
    setModel(&model_);
    setWidget(&editor);
    setCompletionMode(UnfilteredPopupCompletion);
    setMaxVisibleItems(6);
    popup()->setItemDelegate(new SuggestionRow(this));
    popup()->setAccessibleName(tr("Ways to finish the word"));
    connect(this, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { take(suggestions_.value(index.row())); });
}

bool Completion::wants(int key) const {
    return popup()->isVisible() &&
           (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab ||
            key == Qt::Key_Backtab || key == Qt::Key_Escape);
}

bool Completion::follows(const QKeyEvent& event) const {
    const QString typed = event.text();
    if (popup()->isVisible())
        return event.key() != Qt::Key_Shift;
    return typed.size() == 1 &&
           (typed[0].isLetterOrNumber() || QStringView(u"_.:>").contains(typed[0]));
}

bool Completion::eventFilter(QObject* watched, QEvent* event) {
    // An open popup would swallow the window's shortcuts, such as F5 and Ctrl+S.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.modifiers().testFlag(Qt::ControlModifier) ||
            (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35))
            popup()->hide();
    }
    return QCompleter::eventFilter(watched, event);
}

void Completion::offer(const CodeText& text, const Vocabulary& api, bool isAsked) {
    const int position = editor_.textCursor().position();
    const QString typed = wordBefore(text.code(), position);
    const QString before = text.code().left(position - typed.size()).right(2);
    const bool isMember = before.endsWith('.') || before == "::" || before == "->";
    typed_ = static_cast<int>(typed.size());
    suggestions_.clear();
    if (!text.isInCommentOrString(position) && (isAsked || isMember || typed.size() >= 2))
        suggestions_ = suggestionsAt(text.code(), position, language_, api);
    const bool isWhole = std::ranges::count(suggestions_, typed, &Suggestion::text) > 0;
    if (suggestions_.isEmpty() || (isWhole && !isAsked)) {
        popup()->hide();
        return;
    }
    model_.clear();
    for (const Suggestion& suggestion : suggestions_) {
        auto* item = new QStandardItem(suggestion.signature);
        item->setData(suggestion.help, helpRole);
        model_.appendRow(item);
    }
    const int letter = editor_.fontMetrics().horizontalAdvance('0');
    QRect place =
        editor_.cursorRect().translated(editor_.viewport()->pos() - QPoint(typed_ * letter + 6, 0));
    place.setWidth(62 * letter);
    popup()->setFont(editor_.font());
    complete(place);
    popup()->setCurrentIndex(completionModel()->index(0, 0));
}

void Completion::take(const Suggestion& suggestion) {
    QTextCursor cursor = editor_.textCursor();
    const bool hasBrackets =
        suggestion.text.endsWith("()") && editor_.document()->characterAt(cursor.position()) == '(';
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, typed_);
    cursor.insertText(suggestion.text.chopped(hasBrackets ? 2 : 0));
    if (suggestion.takesArguments && !hasBrackets)
        cursor.movePosition(QTextCursor::Left);
    editor_.setTextCursor(cursor);
}

} // namespace warren
