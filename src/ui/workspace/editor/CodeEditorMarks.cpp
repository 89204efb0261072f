// The parts of CodeEditor that draw line marks, underlines, bracket matches and the gutter.

#include "ui/common/Theme.h"
#include "ui/workspace/editor/CodeEditor.h"
#include "ui/workspace/editor/FindBar.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

namespace warren {
namespace {

/// Highlighting more search matches than this would slow down typing.
constexpr qsizetype maxMatchMarks = 500;

QColor errorColour() {
    return theme::pick(0xd1242f, 0xff7b72);
}

QTextCursor spanOf(const QTextBlock& block, qsizetype from, qsizetype to) {
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + static_cast<int>(from));
    cursor.setPosition(block.position() + static_cast<int>(to), QTextCursor::KeepAnchor);
    return cursor;
}

/// Selects `length` characters from `column`; with no length, the word or characters at `column`.
QTextCursor spanAt(const QTextBlock& block, int column, int length) {
    static const QRegularExpression word(R"([\w$]+)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QString line = block.text();
    if (column <= 0 || line.isEmpty())
        return spanOf(block, line.trimmed().isEmpty() ? 0 : indentationOf(line).size(),
                      line.size());
    const qsizetype at = std::min<qsizetype>(column, line.size()) - 1;
    if (length > 1)
        return spanOf(block, at, std::min(line.size(), at + length));
    for (const auto& match : word.globalMatch(line))
        if (match.capturedEnd() > at && match.capturedStart() <= at + (line[at] == '.' ? 1 : 0))
            return spanOf(block, match.capturedStart(), match.capturedEnd());
    return spanOf(block, std::max<qsizetype>(0, at - 1), std::min(line.size(), at + 2));
}

} // namespace

void CodeEditor::markLine(int line) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    marked_ = block.isValid() ? QTextCursor(block) : QTextCursor();
    showMarks();
}

void CodeEditor::setUnderlines(const QList<SourceNote>& underlines) {
    underlines_.clear();
    for (const SourceNote& underline : underlines) {
        QTextBlock block =
            document()->findBlockByNumber(std::clamp(underline.line, 1, blockCount()) - 1);
        // An empty line cannot be underlined, so use the nearest earlier line that has text.
        while (block.text().isEmpty() && block.previous().isValid())
            block = block.previous();
        const bool isThere = block.blockNumber() == underline.line - 1;
        underlines_.append({spanAt(block, isThere ? underline.column : 0, underline.length),
                            (underline.message + '\n' + underline.advice).trimmed()});
    }
    showMarks();
}

void CodeEditor::goToUnderline(qsizetype index) {
    if (index < 0 || index >= underlines_.size())
        return;
    QTextCursor cursor = underlines_[index].first;
    cursor.setPosition(cursor.selectionStart());
    setTextCursor(cursor);
    revealLine(cursorLine());
}

void CodeEditor::setHighlights(const Highlights& highlights) {
    if (std::exchange(highlights_, highlights) != highlights)
        showMarks();
}

void CodeEditor::toggleBreakpoint(int line) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (!allowsBreakpoints_ || !block.isValid())
        return;
    if (breakpoints_.removeIf([&](const QTextCursor& stop) { return stop.block() == block; }) ==
        0) {
        const qsizetype start = indentationOf(block.text()).size();
        breakpoints_.append(spanOf(block, start, start));
    }
    gutter_->update();
}

QSet<int> CodeEditor::breakpoints() const {
    QSet<int> lines;
    for (const QTextCursor& stop : breakpoints_)
        lines.insert(stop.blockNumber() + 1);
    return lines;
}

QList<QTextEdit::ExtraSelection> CodeEditor::bracketMarks() const {
    const QStringView brackets = u"()[]{}";
    for (const int at : {textCursor().position() - 1, textCursor().position()}) {
        if (!language_ || textCursor().hasSelection() ||
            !brackets.contains(document()->characterAt(at)))
            continue;
        const CodeText text = codeText();
        if (!brackets.contains(text.code()[at]))
            continue;
        const qsizetype partner = text.matchingBracket(at);
        QTextCharFormat format;
        format.setBackground(partner < 0 ? theme::pick(0xffb3b8, 0x8c2f36)
                                         : theme::pick(0xb5dcff, 0x2f5f8f));
        QList<QTextEdit::ExtraSelection> marks{{spanOf(document()->begin(), at, at + 1), format}};
        if (partner >= 0)
            marks.append({spanOf(document()->begin(), partner, partner + 1), format});
        return marks;
    }
    return {};
}

QTextEdit::ExtraSelection CodeEditor::lineBand(int line, const QColor& colour) const {
    QTextCharFormat format;
    format.setBackground(colour);
    format.setProperty(QTextFormat::FullWidthSelection, true);
    return {QTextCursor(document()->findBlockByNumber(line - 1)), format};
}

QList<QTextEdit::ExtraSelection> CodeEditor::lineMarks() const {
    const auto exists = [this](int line) { return line > 0 && line <= blockCount(); };
    const QColor failure(240, 64, 76, 70);
    QList<QTextEdit::ExtraSelection> marks;
    for (const int line : highlights_.ran)
        if (line != highlights_.last && line != highlights_.next && exists(line))
            marks.append(lineBand(line, theme::pick(0xe9f6e2, 0x24352a)));
    for (const int line : highlights_.commented)
        if (exists(line))
            marks.append(lineBand(line, QColor(255, 184, 28, 60)));
    if (exists(highlights_.last))
        marks.append(lineBand(highlights_.last,
                              highlights_.hasFailed ? failure : theme::pick(0xffeaa0, 0x574a17)));
    if (exists(highlights_.next))
        marks.append(lineBand(highlights_.next, theme::pick(0xcfe8ff, 0x1f4463)));
    if (!marked_.isNull())
        marks.append(lineBand(marked_.blockNumber() + 1, failure));

    QTextCharFormat dim;
    dim.setForeground(theme::pick(0x989da4, 0x6b727b));
    for (const int line : highlights_.neverRan)
        if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid())
            marks.append({spanOf(block, 0, block.length() - 1), dim});
    return marks;
}

void CodeEditor::showMarks() {
    QList<QTextEdit::ExtraSelection> marks = lineMarks();
    QTextCharFormat wrong;
    wrong.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wrong.setUnderlineColor(errorColour());
    wrong.setBackground(QColor(240, 64, 76, 40));
    for (const auto& [span, message] : underlines_)
        marks.append({span, wrong});

    QTextCharFormat found;
    found.setBackground(theme::pick(0xffd9a8, 0x7a4a12));
    if (findBar_ != nullptr)
        for (const QTextCursor& match : findBar_->matches().mid(0, maxMatchMarks))
            marks.append({match, found});
    setExtraSelections(marks + bracketMarks());
    gutter_->update();
}

QString CodeEditor::nameAt(const QPoint& point) const {
    static const QRegularExpression word(R"([\w$]+)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QTextBlock block = cursorForPosition(point).block();
    const QString code = codeText().code().mid(block.position(), block.length() - 1);
    QString name;
    qsizetype end = -1;
    for (const auto& match : word.globalMatch(code)) {
        const bool isMember = end >= 0 && match.capturedStart() == end + 1 && code[end] == '.';
        name = (isMember ? name + '.' : QString()) + match.captured();
        end = match.capturedEnd();
        if (cursorRect(spanOf(block, match.capturedStart(), match.capturedStart()))
                .united(cursorRect(spanOf(block, end, end)))
                .contains(point))
            return name;
    }
    return {};
}

QString CodeEditor::toolTipAt(const QPoint& point) const {
    const int line = cursorForPosition(point).blockNumber();
    QStringList found;
    if (const QString name = describeName ? nameAt(point) : QString(); !name.isEmpty())
        found.append(describeName(name));
    found.removeAll(QString());
    for (const auto& [span, message] : underlines_)
        if (span.blockNumber() == line)
            found.append(message);
    if (highlights_.neverRan.contains(line + 1))
        found.append(tr("This line never ran in this game."));
    return found.join("\n\n");
}

void CodeEditor::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), palette().alternateBase());
    painter.setRenderHint(QPainter::Antialiasing);
    const double digit = fontMetrics().horizontalAdvance('0');
    const QSet<int> stops = breakpoints();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row = blockBoundingGeometry(block).translated(contentOffset());
        if (row.top() > viewport()->height())
            break;
        const int line = block.blockNumber() + 1;
        painter.setPen(
            palette().color(line == cursorLine() ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(QRectF(0, row.top(), gutter_->width() - digit, row.height()),
                         Qt::AlignRight, gutterText(line));

        // The marks differ in shape, so that colour is not needed to tell them apart.
        const QPointF spot(digit * 0.7, row.top() + fontMetrics().height() / 2.0);
        const double arm = digit * 0.5;
        painter.setPen(Qt::NoPen);
        if (highlights_.ran.contains(line))
            painter.fillRect(QRectF(gutter_->width() - arm, row.top(), arm, fontMetrics().height()),
                             theme::pick(0x57ab5a, 0x46954a));
        if (stops.contains(line)) {
            painter.setBrush(QColor(0xe5484d));
            painter.drawEllipse(spot, 1.4 * arm, 1.4 * arm);
        }
        if (line == highlights_.last || line == highlights_.next) {
            painter.setBrush(line == highlights_.next ? theme::pick(0x0a4aa8, 0xb5dcff)
                             : highlights_.hasFailed  ? errorColour()
                                                      : theme::pick(0xb07d00, 0xf2cc60));
            painter.drawPolygon(QPolygonF({spot + QPointF(-arm, -1.3 * arm), spot + QPointF(arm, 0),
                                           spot + QPointF(-arm, 1.3 * arm)}));
        } else if (std::ranges::any_of(underlines_, [&](const auto& underline) {
                       return underline.first.block() == block;
                   })) {
            painter.setPen(QPen(errorColour(), 2));
            painter.drawLine(spot - QPointF(arm, arm), spot + QPointF(arm, arm));
            painter.drawLine(spot - QPointF(arm, -arm), spot + QPointF(arm, -arm));
        }
    }
}

} // namespace warren
