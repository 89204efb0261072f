#include "ui/panels/code/CodeEditor.h"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace warren {
namespace {

constexpr int indentWidth = 4;

QString indentationOf(const QString& line) {
    return line.left(std::find_if(line.begin(), line.end(), [](QChar c) { return !c.isSpace(); }) -
                     line.begin());
}

} // namespace

CodeEditor::CodeEditor(QWidget* parent)
    : QPlainTextEdit(parent), gutter_(new QWidget(this)),
      highlighter_(new Highlighter(document())) {
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setTabStopDistance(indentWidth * fontMetrics().horizontalAdvance(' '));
    // A dropped file is for the window to open, not a path to type in.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
}

QFont CodeEditor::codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    return font;
}

void CodeEditor::setLanguage(std::optional<Language> language) {
    highlighter_->setLanguage(language);
}

QString CodeEditor::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void CodeEditor::replaceText(const QString& text, bool joinsLast) {
    const int position = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    QTextCursor cursor(document());
    joinsLast ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    cursor.endEditBlock();
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void CodeEditor::markLine(int line) {
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
        QTextCharFormat format;
        format.setBackground(QColor(240, 64, 76, 70));
        format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.append({QTextCursor(block), format});
    }
    setExtraSelections(marks);
}

void CodeEditor::goToLine(int line) {
    const QTextBlock block = document()->findBlockByNumber(std::min(line, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                        static_cast<int>(indentationOf(block.text()).size()));
    setTextCursor(cursor);
    centerCursor();
}

bool CodeEditor::findNext(const QString& needle) {
    QTextCursor found = document()->find(needle, textCursor());
    if (found.isNull())
        found = document()->find(needle);
    if (!found.isNull())
        setTextCursor(found);
    return !found.isNull();
}

bool CodeEditor::event(QEvent* event) {
    // On X11 these two would edit the line, and not do what the menu says.
    if (event->type() == QEvent::ShortcutOverride) {
        const QKeyCombination key = static_cast<QKeyEvent*>(event)->keyCombination();
        if (key == (Qt::CTRL | Qt::Key_K) || key == (Qt::CTRL | Qt::Key_E))
            return false;
    }
    const bool result = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        layOutGutter();
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(highlighter_, &QSyntaxHighlighter::rehighlight,
                                  Qt::QueuedConnection);
    return result;
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::layOutGutter() {
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount()))) + 12;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width,
                         contentsRect().height());
}

void CodeEditor::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), palette().alternateBase());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row = blockBoundingGeometry(block).translated(contentOffset());
        if (row.top() > viewport()->height())
            break;
        painter.drawText(QRectF(0, row.top(), gutter_->width() - 6, row.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

void CodeEditor::shiftLines(bool inwards) {
    QTextCursor selection = textCursor();
    const int end = std::max(selection.selectionStart(), selection.selectionEnd() - 1);
    const int last = document()->findBlock(end).blockNumber();
    selection.beginEditBlock();
    for (QTextBlock block = document()->findBlock(selection.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        QTextCursor cursor(block);
        const QString indentation = indentationOf(block.text());
        const int removed = indentation.startsWith('\t')
                                ? 1
                                : std::min(indentWidth, static_cast<int>(indentation.size()));
        cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, inwards ? 0 : removed);
        cursor.insertText(QString(inwards ? indentWidth : 0, ' '));
    }
    selection.endEditBlock();
}

void CodeEditor::breakLine() {
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const bool opens = before.trimmed().endsWith('{') || before.trimmed().endsWith(':');
    insertPlainText('\n' + indentationOf(before) + QString(opens ? indentWidth : 0, ' '));
    ensureCursorVisible();
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isTab = key == Qt::Key_Tab || key == Qt::Key_Backtab;
    const QString line = textCursor().block().text();
    if (isTab && (isReadOnly() || event->modifiers().testFlag(Qt::ControlModifier))) {
        setTabChangesFocus(true);
        focusNextPrevChild(key == Qt::Key_Tab);
        setTabChangesFocus(false);
    } else if (isReadOnly() || !(isTab || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        if (!isReadOnly() && key == Qt::Key_BraceRight && line.trimmed().isEmpty())
            shiftLines(false);
        QPlainTextEdit::keyPressEvent(event);
    } else if (!isTab) {
        breakLine();
    } else if (key == Qt::Key_Backtab || textCursor().hasSelection()) {
        shiftLines(key == Qt::Key_Tab);
    } else {
        insertPlainText(QString(indentWidth - textCursor().positionInBlock() % indentWidth, ' '));
    }
}

} // namespace warren
