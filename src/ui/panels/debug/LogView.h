#pragma once

#include "ui/panels/code/CodeEditor.h"
#include "ui/panels/debug/TraceIndex.h"

namespace warren {

/// All that a program printed in a game, with each line's step in the margin.
class LogView : public CodeEditor {
    Q_OBJECT

public:
    explicit LogView(QWidget* parent = nullptr);

    void setLog(const QList<TraceIndex::LogLine>& log);
    /// Lights that decision's lines, and scrolls to them.
    void showDecision(int decision);

Q_SIGNALS:
    /// The cursor has been put on one of its lines: by a click, a key or a search.
    void decisionChosen(int decision);

protected:
    QString gutterText(int line) const override;
    int largestNumber() const override { return log_.isEmpty() ? 0 : log_.last().step; }
    QList<QTextEdit::ExtraSelection> lineMarks() const override;
    void showEvent(QShowEvent* event) override;

private:
    /// Only while it is on show, since a long log is slow to lay out.
    void catchUp();
    /// The first line of the decision that is lit, or else of the next that printed.
    int firstLine() const;

    QList<TraceIndex::LogLine> log_;
    int decision_ = -1;
    bool isWritten_ = true;
};

} // namespace warren
