#include "ui/workspace/editor/CodeEditor.h"

#include "core/Settings.h"
#include "platform/System.h"
#include "ui/workspace/editor/Completion.h"
#include "ui/workspace/editor/FindBar.h"
#include "ui/workspace/editor/LineEdits.h"

#include <QApplication>
#include <QFontDatabase>
#include <QMenu>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

#include "core/LineDiff.h"
#include <cmath>

namespace warren {
namespace {

constexpr int smallestText = -2;
constexpr int largestText = 10;
constexpr auto codeSizeProperty = "followsCodeSize";

} // namespace

CodeEditor::CodeEditor(QWidget* parent)
    : QPlainTextEdit(parent), gutter_(new QWidget(this)),
      highlighter_(new Highlighter(document())) {
    useCodeFont(*this);
    setLineWrapMode(NoWrap);
    // Drops go to the window, which opens the file; the editor would only insert its path.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    gutter_->setObjectName("gutter");
    gutter_->installEventFilter(this);
    addCommands();
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOut);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::showMarks);
}

QFont CodeEditor::codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    // Windows offers Courier New, which is too faint for code.
    if (platform::isWindows)
        font.setFamilies({"Consolas", font.family()});
    font.setPointSizeF(
        QFontInfo(font).pointSizeF() *
        std::pow(1.15, std::clamp(settings::codeSize().get(), smallestText, largestText)));
    return font;
}

void CodeEditor::useCodeFont(QWidget& widget) {
    widget.setProperty(codeSizeProperty, true);
    widget.setFont(codeFont());
}

void CodeEditor::zoomText(int steps) {
    settings::codeSize().set(
        steps == 0 ? 0 : std::clamp(settings::codeSize().get() + steps, smallestText, largestText));
    const QFont font = codeFont();
    for (QWidget* widget : QApplication::allWidgets())
        if (widget->property(codeSizeProperty).toBool())
            widget->setFont(font);
}

void CodeEditor::addCommands() {
    const auto add = [this](const QString& label, const QList<QKeySequence>& keys, bool edits,
                            const std::function<void()>& command) {
        auto* action = new QAction(label, this);
        action->setShortcuts(keys);
        action->setShortcutVisibleInContextMenu(true);
        // keyPressEvent() triggers these actions, so their keys never clash with the window's.
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setData(edits);
        connect(action, &QAction::triggered, this, command);
        commands_.append(action);
    };
    add(tr("&Find and Replace"), {Qt::CTRL | Qt::Key_F}, false, [this] { startFind(); });
    add(tr("Complete the &Word"), {tr("Ctrl+Space")}, true,
        [this] { completion_->offer(codeText(), vocabulary_, true); });
    add(tr("Co&mment Out or In"), {Qt::CTRL | Qt::Key_Slash}, true,
        [this] { lines::toggleComment(textCursor(), codeText()); });
    add(tr("Tidy the &Indentation"), {Qt::CTRL | Qt::Key_I}, true,
        [this] { lines::reindent(textCursor(), codeText()); });
    add(tr("&Larger Text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, false,
        [] { zoomText(1); });
    add(tr("&Smaller Text"), {Qt::CTRL | Qt::Key_Minus}, false, [] { zoomText(-1); });
    add(tr("&Usual Text Size"), {Qt::CTRL | Qt::Key_0}, false, [] { zoomText(0); });
}

QAction* CodeEditor::commandFor(const QKeyEvent& event) const {
    // Some keyboards need Shift for a plus or a slash.
    const bool isLetter = event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
    const QKeySequence key(QKeyCombination(
        event.modifiers() & ~(Qt::KeypadModifier | (isLetter ? Qt::NoModifier : Qt::ShiftModifier)),
        static_cast<Qt::Key>(event.key())));
    for (QAction* command : commands())
        if (command->shortcuts().contains(key))
            return command;
    return nullptr;
}

QList<QAction*> CodeEditor::commands() const {
    QList<QAction*> suitable = commands_;
    if (!language_ || isReadOnly())
        suitable.removeIf([](const QAction* command) { return command->data().toBool(); });
    return suitable;
}

void CodeEditor::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    menu->addActions(commands());
    menu->popup(event->globalPos());
}

void CodeEditor::setLanguage(std::optional<Language> language) {
    language_ = language;
    highlighter_->setLanguage(language);
    delete completion_;
    completion_ = language ? new Completion(*this, *language) : nullptr;
}

QString CodeEditor::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void CodeEditor::replaceText(const QString& text, bool joinsLast) {
    const int position = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    const QSet<int> stops = breakpoints();
    const QList<DiffLine> edits =
        stops.isEmpty() ? QList<DiffLine>() : diffLines(this->text(), text);
    breakpoints_.clear();
    QTextCursor cursor(document());
    joinsLast ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    cursor.endEditBlock();
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
    for (const int line : stops)
        toggleBreakpoint(lineAfter(edits, line));
}

void CodeEditor::goToLine(int line) {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                        static_cast<int>(indentationOf(block.text()).size()));
    setTextCursor(cursor);
    revealLine(line);
}

void CodeEditor::revealLine(int line) {
    QScrollBar& bar = *verticalScrollBar();
    if (line > 0 && (line <= bar.value() || line > bar.value() + bar.pageStep()))
        bar.setValue(line - 1 - bar.pageStep() * 2 / 3);
}

void CodeEditor::startFind() {
    if (findBar_ == nullptr) {
        findBar_ = new FindBar(this);
        connect(findBar_, &FindBar::changed, this, &CodeEditor::layOut);
        connect(findBar_, &FindBar::changed, this, &CodeEditor::showMarks);
    }
    findBar_->start();
}

bool CodeEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        commandFor(*static_cast<QKeyEvent*>(event)) != nullptr) {
        event->accept();
        return true;
    }
    const bool result = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show ||
        event->type() == QEvent::FontChange)
        layOut();
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(
            this,
            [this] {
                highlighter_->rehighlight();
                showMarks();
            },
            Qt::QueuedConnection);
    return result;
}

bool CodeEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const QString message = toolTipAt(help.pos());
    QToolTip::showText(help.globalPos(),
                       message.isEmpty() ? message
                                         : Qt::convertFromPlainText(message, Qt::WhiteSpaceNormal),
                       this);
    return true;
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint)
        paintGutter();
    if (watched == gutter_ && (event->type() == QEvent::MouseButtonPress ||
                               event->type() == QEvent::MouseButtonDblClick)) {
        goToLine(cursorForPosition({0, static_cast<QMouseEvent*>(event)->pos().y()}).blockNumber() +
                 1);
        toggleBreakpoint(cursorLine());
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::layOut() {
    const int digit = fontMetrics().horizontalAdvance('0');
    const int width =
        digit * static_cast<int>(QString::number(std::max(10, largestNumber())).size() + 2) + 4;
    const int top = findBar_ == nullptr || findBar_->isHidden() ? 0 : findBar_->sizeHint().height();
    setTabStopDistance(tabWidth * QFontMetricsF(font()).horizontalAdvance(' '));
    setViewportMargins(width, top, 0, 0);
    const QRect view = viewport()->geometry();
    gutter_->setGeometry(view.left() - width, view.top(), width, view.height());
    if (top > 0)
        findBar_->setGeometry(gutter_->x(), view.top() - top, width + view.width(), top);
}

bool CodeEditor::focusNextPrevChild(bool next) {
    // Tab indents only while the editor has the focus. In the find bar it moves the focus.
    const bool indents = hasFocus() && !isReadOnly();
    return !indents &&
           QAbstractScrollArea::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call)
}

void CodeEditor::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        QPlainTextEdit::wheelEvent(event);
    else if (event->angleDelta().y() != 0)
        zoomText(event->angleDelta().y() > 0 ? 1 : -1);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isTab = key == Qt::Key_Tab || key == Qt::Key_Backtab;
    if (completion_ != nullptr && completion_->wants(key))
        event->ignore();
    else if (QAction* command = commandFor(*event))
        command->trigger();
    else if (isTab && (isReadOnly() ||
                       event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier)))
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): QPlainTextEdit's own keeps the focus.
        QAbstractScrollArea::focusNextPrevChild(key == Qt::Key_Tab);
    else if (isReadOnly())
        QPlainTextEdit::keyPressEvent(event);
    else
        type(event);
}

void CodeEditor::type(QKeyEvent* event) {
    const int key = event->key();
    QTextCursor cursor = textCursor();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        lines::breakAt(cursor, codeText());
    } else if (key == Qt::Key_Backtab || (key == Qt::Key_Tab && cursor.hasSelection())) {
        lines::shift(cursor, codeText(), key == Qt::Key_Tab);
    } else if (key == Qt::Key_Tab) {
        lines::tabAt(cursor, codeText());
    } else if (key != Qt::Key_Backspace || !language_ || !lines::unindentAt(cursor, codeText())) {
        QPlainTextEdit::keyPressEvent(event);
        if (event->text() == "}" && language_)
            lines::alignBraceAt(textCursor(), codeText());
        if (completion_ != nullptr && completion_->follows(*event))
            completion_->offer(codeText(), vocabulary_, false);
        return;
    }
    setTextCursor(cursor);
}

} // namespace warren
