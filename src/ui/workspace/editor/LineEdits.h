#pragma once

#include "ui/workspace/editor/CodeText.h"

#include <QTextCursor>

/// Editing commands for the lines that a cursor touches. Each command is one undo step.
namespace warren::lines {

void shift(const QTextCursor& selection, const CodeText& text, bool inwards);
/// Comments the lines out, or uncomments them if they are all comments.
void toggleComment(const QTextCursor& selection, const CodeText& text);
/// Corrects the indentation of the selected lines, or of the whole text if none are selected.
void reindent(const QTextCursor& selection, const CodeText& text);

/// These functions handle Enter, Tab and Backspace, and leave `cursor` where typing continues.
void breakAt(QTextCursor& cursor, const CodeText& text);
void tabAt(QTextCursor& cursor, const CodeText& text);
/// Does nothing and returns false unless only spaces precede the cursor on its line.
bool unindentAt(QTextCursor& cursor, const CodeText& text);
/// Lines up a closing brace that has just been typed at the start of its line.
void alignBraceAt(const QTextCursor& cursor, const CodeText& text);

} // namespace warren::lines
