#pragma once

#include "ui/panels/code/TraceIndex.h"
#include "ui/workspace/editor/CodeEditor.h"

namespace warren {

/// Shows everything that a program printed in a game, with step numbers in the gutter.
class LogView : public CodeEditor {
    Q_OBJECT

public:
    explicit LogView(QWidget* parent = nullptr);

    void setLog(const QList<TraceIndex::LogLine>& log);
    /// Highlights the lines printed during `decision`, and scrolls to them.
    void showDecision(int decision);

Q_SIGNALS:
    /// Emitted when a click, key or search moves the cursor to a line of `decision`.
    void decisionChosen(int decision);

protected:
    QString gutterText(int line) const override;
    int largestNumber() const override { return log_.isEmpty() ? 0 : log_.last().step; }
    QList<QTextEdit::ExtraSelection> lineMarks() const override;
    void showEvent(QShowEvent* event) override;

private:
    /// Updates the text and marks, but only while visible, since a long log is slow to lay out.
    void refresh();
    /// Returns the first line printed at or after decision_.
    int firstLine() const;

    QList<TraceIndex::LogLine> log_;
    int decision_ = -1;
    bool isWritten_ = true;
};

} // namespace warren
