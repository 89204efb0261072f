#include "ui/workspace/editor/LineEdits.h"

#include <QTextBlock>
#include <QTextDocument>

#include <functional>

namespace warren::lines {
namespace {

QList<QTextBlock> blocksOf(const QTextCursor& selection) {
    const int end = std::max(selection.selectionStart(), selection.selectionEnd() - 1);
    QList<QTextBlock> blocks;
    for (QTextBlock block = selection.document()->findBlock(selection.selectionStart());
         block.isValid() && block.position() <= end; block = block.next())
        blocks.append(block);
    return blocks;
}

void replaceIn(const QTextBlock& block, qsizetype from, qsizetype length, const QString& text) {
    if (QStringView(block.text()).mid(from, length) == text)
        return;
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + static_cast<int>(from));
    cursor.setPosition(cursor.position() + static_cast<int>(length), QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

void editEach(QTextCursor selection, const std::function<void(const QTextBlock&)>& edit) {
    selection.beginEditBlock();
    for (const QTextBlock& block : blocksOf(selection))
        edit(block);
    selection.endEditBlock();
}

} // namespace

void shift(const QTextCursor& selection, const CodeText& text, bool inwards) {
    const QString unit = text.indentUnit();
    editEach(selection, [&](const QTextBlock& block) {
        const QString indentation = indentationOf(block.text());
        if (inwards)
            replaceIn(block, 0, 0, block.text().isEmpty() ? QString() : unit);
        else
            replaceIn(block, 0,
                      indentation.startsWith('\t')
                          ? 1
                          : std::min<qsizetype>(widthOf(unit), indentation.size()),
                      {});
    });
}

void toggleComment(const QTextCursor& selection, const CodeText& text) {
    const QString prefix = text.commentPrefix();
    bool areComments = true;
    qsizetype margin = std::numeric_limits<qsizetype>::max();
    for (const QTextBlock& block : blocksOf(selection)) {
        if (const QString line = block.text(); !line.trimmed().isEmpty()) {
            areComments = areComments && line.trimmed().startsWith(prefix);
            margin = std::min(margin, indentationOf(line).size());
        }
    }
    editEach(selection, [&](const QTextBlock& block) {
        const QString line = block.text();
        if (line.trimmed().isEmpty())
            return;
        if (areComments)
            replaceIn(block, line.indexOf(prefix),
                      prefix.size() +
                          (line.mid(line.indexOf(prefix)).startsWith(prefix + ' ') ? 1 : 0),
                      {});
        else
            replaceIn(block, margin, 0, prefix + ' ');
    });
}

void reindent(const QTextCursor& selection, const CodeText& text) {
    const QStringList wanted = text.tidyIndentation();
    QTextCursor lines = selection;
    if (!lines.hasSelection())
        lines.select(QTextCursor::Document);
    editEach(lines, [&](const QTextBlock& block) {
        replaceIn(block, 0, indentationOf(block.text()).size(), wanted.value(block.blockNumber()));
    });
}

void breakAt(QTextCursor& cursor, const CodeText& text) {
    const QTextBlock block = cursor.document()->findBlock(cursor.selectionStart());
    const int column = cursor.selectionStart() - block.position();
    const QString indentation = indentationOf(block.text().left(column));
    const QString before = text.code().mid(block.position(), column).trimmed();
    const bool opens = before.endsWith('{') || before.endsWith(':');
    const bool closes = before.endsWith('{') && text.code().mid(cursor.selectionEnd(), 1) == "}";
    cursor.beginEditBlock();
    cursor.insertText('\n' + indentation + (opens ? text.indentUnit() : QString()));
    const int inside = cursor.position();
    if (closes)
        cursor.insertText('\n' + indentation);
    cursor.endEditBlock();
    cursor.setPosition(inside);
}

void tabAt(QTextCursor& cursor, const CodeText& text) {
    const QString unit = text.indentUnit();
    const int column = widthOf(cursor.block().text().left(cursor.positionInBlock()));
    cursor.insertText(unit.mid(column % unit.size()));
}

bool unindentAt(QTextCursor& cursor, const CodeText& text) {
    const int column = cursor.positionInBlock();
    if (cursor.hasSelection() || column == 0 ||
        cursor.block().text().left(column) != QString(column, ' '))
        return false;
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                        1 + (column - 1) % widthOf(text.indentUnit()));
    cursor.removeSelectedText();
    return true;
}

void alignBraceAt(const QTextCursor& cursor, const CodeText& text) {
    const QTextBlock block = cursor.block();
    const qsizetype partner = text.matchingBracket(cursor.position() - 1);
    if (block.text().trimmed() != "}" || partner < 0)
        return;
    // If the opening brace is on a continuation line, that line's indentation is too deep to copy.
    const QTextBlock head = cursor.document()->findBlock(static_cast<int>(partner));
    const QStringList tidy = text.tidyIndentation();
    const bool isContinued = tidy[head.blockNumber()] != tidy[block.blockNumber()];
    QTextCursor edit = cursor;
    edit.joinPreviousEditBlock();
    replaceIn(block, 0, indentationOf(block.text()).size(),
              isContinued ? tidy[block.blockNumber()] : indentationOf(head.text()));
    edit.endEditBlock();
}

} // namespace warren::lines
