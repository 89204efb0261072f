#pragma once

#include "ui/panels/code/CodeText.h"

#include <QTextCursor>

namespace warren {

/// The editor's commands on the lines that a cursor touches. Each is one step to undo.
namespace lines {

void shift(const QTextCursor& selection, const CodeText& text, bool inwards);
/// Comments them out, or back in if they all are.
void toggleComment(const QTextCursor& selection, const CodeText& text);
/// With nothing selected, it does the whole text.
void reindent(const QTextCursor& selection, const CodeText& text);

/// What Enter, Tab and Backspace do. The cursor ends where typing should go on.
void breakAt(QTextCursor& cursor, const CodeText& text);
void tabAt(QTextCursor& cursor, const CodeText& text);
/// False, with nothing done, unless there are only spaces before the cursor.
bool unindentAt(QTextCursor& cursor, const CodeText& text);
/// Lines up a closing brace that has just been typed at the start of its line.
void alignBraceAt(const QTextCursor& cursor, const CodeText& text);

} // namespace lines

} // namespace warren
