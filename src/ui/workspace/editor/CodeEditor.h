#pragma once

#include "core/SourceNote.h"
#include "ui/workspace/editor/CodeText.h"
#include "ui/workspace/editor/Highlighter.h"
#include "ui/workspace/editor/Vocabulary.h"

#include <QPlainTextEdit>

namespace warren {

class Completion;
class FindBar;

/// A code editor for beginners, with line numbers, syntax colours, automatic indentation, bracket
/// matching, completion, and find and replace. Tab indents, so Ctrl+Tab and Esc move the focus out.
/// Lines and columns count from 1.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// The lines that the debugger highlights or dims, and those that a teacher commented on.
    struct Highlights {
        QSet<int> ran;
        int last = 0; ///< The line that returned or failed, or 0.
        bool hasFailed = false;
        QSet<int> neverRan;
        int next = 0; ///< The line that is about to run, or 0.
        QSet<int> commented = {};

        bool operator==(const Highlights&) const = default;
    };

    explicit CodeEditor(QWidget* parent = nullptr);

    /// Returns the monospaced font at the user's chosen size.
    static QFont codeFont();
    /// Sets codeFont() on `widget`, now and after every zoomText().
    static void useCodeFont(QWidget& widget);
    /// Changes the text size of every editor by `steps`. Zero restores the default size.
    static void zoomText(int steps);

    void setLanguage(std::optional<Language> language);
    /// Sets the API that completion offers, besides keywords and the names in the text.
    void setVocabulary(Vocabulary vocabulary) { vocabulary_ = std::move(vocabulary); }
    /// Returns the exact text. toPlainText() would turn no-break spaces into spaces.
    QString text() const;
    /// Replaces all the text as one undo step, or as part of the previous step if `joinsLast`.
    void replaceText(const QString& text, bool joinsLast = false);

    /// Gives `line` the error background. Zero clears the mark.
    void markLine(int line);
    void setUnderlines(const QList<SourceNote>& underlines);
    /// Moves the cursor to the underline at `index`, which edits may have moved.
    void goToUnderline(qsizetype index);
    void setHighlights(const Highlights& highlights);
    const Highlights& highlights() const { return highlights_; }

    /// Makes a click on a line number set or clear a breakpoint.
    void allowBreakpoints() { allowsBreakpoints_ = true; }
    void toggleBreakpoint(int line);
    /// Returns the lines that have a breakpoint. A breakpoint moves with its line.
    QSet<int> breakpoints() const;
    /// Returns the tooltip for a name under the mouse, such as `room.north`, or an empty string.
    std::function<QString(const QString& name)> describeName;

    int cursorLine() const { return textCursor().blockNumber() + 1; }
    /// Moves the cursor to the start of a line's text.
    void goToLine(int line);
    /// Scrolls a line into view without moving the cursor.
    void revealLine(int line);

    void startFind();
    /// Returns the context menu's commands, without those that cannot edit the current text.
    QList<QAction*> commands() const;

protected:
    virtual QString gutterText(int line) const { return QString::number(line); }
    /// Returns the largest number that the gutter must have room for.
    virtual int largestNumber() const { return blockCount(); }
    /// Returns the whole-line marks, which are drawn beneath all the other marks.
    virtual QList<QTextEdit::ExtraSelection> lineMarks() const;
    /// Returns a full-width background for `line`, which must exist.
    QTextEdit::ExtraSelection lineBand(int line, const QColor& colour) const;
    void showMarks();

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    CodeText codeText() const { return {text(), language_}; }
    void addCommands();
    /// Returns the command whose shortcut matches `event`, or null.
    QAction* commandFor(const QKeyEvent& event) const;
    void type(QKeyEvent* event);
    void layOut();

    // CodeEditorMarks.cpp
    QList<QTextEdit::ExtraSelection> bracketMarks() const;
    /// Returns the word under a point, after any names that are joined to it by dots.
    QString nameAt(const QPoint& point) const;
    QString toolTipAt(const QPoint& point) const;
    void paintGutter();

    QWidget* gutter_;
    Highlighter* highlighter_;
    FindBar* findBar_ = nullptr;       ///< Created on first use.
    Completion* completion_ = nullptr; ///< Null without a language.
    Vocabulary vocabulary_;
    QList<QAction*> commands_;
    std::optional<Language> language_;
    QTextCursor marked_;
    QList<std::pair<QTextCursor, QString>> underlines_;
    Highlights highlights_;
    QList<QTextCursor> breakpoints_;
    bool allowsBreakpoints_ = false;
};

} // namespace warren
