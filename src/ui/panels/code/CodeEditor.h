#pragma once

#include "core/SourceNote.h"
#include "ui/panels/code/CodeText.h"
#include "ui/panels/code/Highlighter.h"
#include "ui/panels/code/Vocabulary.h"

#include <QPlainTextEdit>

namespace warren {

class Completion;
class FindBar;

/// A text editor for a beginner, whole in itself: line numbers, highlighting, indentation as the
/// text has it, matching brackets, completion, and find and replace. Its commands are in its
/// context menu. Tab indents; Ctrl+Tab and Esc leave it. Lines and columns count from 1.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// What a debugger shows of the lines.
    struct Lights {
        QSet<int> ran;
        int last = 0; ///< The line that returned, or else failed.
        bool hasFailed = false;
        QSet<int> neverRan;

        bool operator==(const Lights&) const = default;
    };

    explicit CodeEditor(QWidget* parent = nullptr);

    /// At the size that has been chosen.
    static QFont codeFont();
    /// Gives a widget that font, now and whenever the size is changed.
    static void useCodeFont(QWidget& widget);
    /// Makes the text of every editor so many steps larger, or else the usual size for 0.
    static void growText(int steps);

    void setLanguage(std::optional<Language> language);
    /// What it completes, besides the language's words and the names in the text.
    void setVocabulary(Vocabulary vocabulary);
    /// The text exactly; toPlainText() would change no-break spaces.
    QString text() const;
    /// Replaces all the text as one step that can be undone.
    /// If `joinsLast`, it is undone together with the step before.
    void replaceText(const QString& text, bool joinsLast = false);

    /// Marks a line as the one with the error; 0 for none.
    void markLine(int line);
    void setUnderlines(const QList<SourceNote>& underlines);
    /// Where that one of them is now.
    void goToUnderline(qsizetype index);
    void setLights(const Lights& lights);
    const Lights& lights() const { return lights_; }

    int cursorLine() const { return textCursor().blockNumber() + 1; }
    /// Moves the cursor to the start of a line's text.
    void goToLine(int line);
    /// Scrolls a line into view, and leaves the cursor alone.
    void revealLine(int line);

    void startFind();
    /// Those that suit it now, for a menu.
    QList<QAction*> commands() const;

protected:
    virtual QString gutterText(int line) const { return QString::number(line); }
    /// That the gutter must have room for.
    virtual int largestNumber() const { return blockCount(); }
    /// What lies under all the other marks.
    virtual QList<QTextEdit::ExtraSelection> lineMarks() const;
    /// A colour across the whole of a line, which must exist.
    QTextEdit::ExtraSelection band(int line, const QColor& colour) const;
    void showMarks();

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    CodeText shape() const { return {text(), language_}; }
    void addCommands();
    /// The command of the context menu that has this key, or null.
    QAction* commandFor(const QKeyEvent& event) const;
    void type(QKeyEvent* event);
    void layOut();

    // CodeEditorMarks.cpp
    QList<QTextEdit::ExtraSelection> bracketMarks() const;
    QString wordsAt(const QPoint& point) const;
    void paintGutter();

    QWidget* gutter_;
    Highlighter* highlighter_;
    FindBar* findBar_ = nullptr;       ///< Made when it is first wanted.
    Completion* completion_ = nullptr; ///< Null without a language.
    Vocabulary vocabulary_;
    QList<QAction*> commands_;
    std::optional<Language> language_;
    QTextCursor marked_;
    QList<std::pair<QTextCursor, QString>> underlines_;
    Lights lights_;
};

} // namespace warren
