#include "ui/panels/code/LogView.h"

#include "ui/common/Theme.h"

namespace warren {

LogView::LogView(QWidget* parent) : CodeEditor(parent) {
    setObjectName("log");
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(WidgetWidth);
    setAccessibleName(tr("All the output, by step"));
    setPlaceholderText(tr("Whatever your program prints is listed here, with its step. Click a "
                          "line to go to that step, or press Ctrl+F to search."));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (isWritten_ && cursorLine() <= log_.size())
            Q_EMIT decisionChosen(log_[cursorLine() - 1].decision);
    });
}

void LogView::setLog(const QList<TraceIndex::LogLine>& log) {
    log_ = log;
    isWritten_ = false;
    refresh();
}

void LogView::showDecision(int decision) {
    decision_ = decision;
    refresh();
}

void LogView::showEvent(QShowEvent* event) {
    CodeEditor::showEvent(event);
    refresh();
}

void LogView::refresh() {
    if (!isVisible())
        return;
    if (!isWritten_) {
        QStringList lines;
        for (const TraceIndex::LogLine& line : log_)
            lines.append(line.text);
        setPlainText(lines.join('\n'));
        isWritten_ = true;
    }
    showMarks();
    const bool hasCursor = log_.value(cursorLine() - 1).decision == decision_;
    if (!hasCursor && firstLine() <= log_.size())
        revealLine(firstLine());
}

int LogView::firstLine() const {
    const auto first =
        std::ranges::lower_bound(log_, decision_, {}, &TraceIndex::LogLine::decision);
    return static_cast<int>(first - log_.begin()) + 1;
}

QString LogView::gutterText(int line) const {
    const bool isFirst = line == 1 || log_.value(line - 2).step != log_.value(line - 1).step;
    return line <= log_.size() && isFirst ? QString::number(log_[line - 1].step) : QString();
}

QList<QTextEdit::ExtraSelection> LogView::lineMarks() const {
    constexpr qsizetype maxMarks = 200;
    QList<QTextEdit::ExtraSelection> marks;
    const int last = static_cast<int>(std::min<qsizetype>(log_.size(), blockCount()));
    for (int line = firstLine();
         line <= last && log_[line - 1].decision == decision_ && marks.size() < maxMarks; ++line)
        if (!log_[line - 1].isFailure)
            marks.append(lineBand(line, theme::pick(0xffeaa0, 0x574a17)));
    for (int line = last; line > 0 && log_[line - 1].isFailure; --line)
        marks.append(lineBand(line, QColor(240, 64, 76, 70)));
    return marks;
}

} // namespace warren
