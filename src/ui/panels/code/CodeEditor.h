#pragma once

#include "ui/panels/code/Highlighter.h"

#include <QPlainTextEdit>

namespace warren {

/// A text editor with line numbers, highlighting and indentation. Tab indents; Ctrl+Tab and Esc
/// leave it.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);

    static QFont codeFont();
    void setLanguage(std::optional<Language> language);
    /// The text exactly; toPlainText() would change no-break spaces.
    QString text() const;
    /// Replaces all the text as one step that can be undone.
    /// If `joinsLast`, it is undone together with the step before.
    void replaceText(const QString& text, bool joinsLast = false);
    /// Marks a line, from 1, as the one with the error; 0 for none.
    void markLine(int line);
    /// Moves the cursor to the start of a line's text.
    void goToLine(int line);
    /// Selects the next place with `needle`, going round at the end. False if there is none.
    bool findNext(const QString& needle);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOutGutter();
    void paintGutter();
    void shiftLines(bool inwards);
    void breakLine();

    QWidget* gutter_;
    Highlighter* highlighter_;
};

} // namespace warren
