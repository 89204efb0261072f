#include "ui/workspace/editor/DiffView.h"

#include "ui/common/Theme.h"

#include <QScrollBar>

namespace warren {

void DiffView::compare(const QString& before, const QString& after,
                       std::optional<Language> language) {
    diff_ = diffLines(before, after);
    QStringList lines;
    for (const DiffLine& line : diff_)
        lines.append(line.text);
    setLanguage(language);
    setPlainText(lines.join('\n'));
    showMarks();
    const auto first = std::ranges::find_if(diff_, &DiffLine::isChange);
    if (first != diff_.end())
        verticalScrollBar()->setValue(static_cast<int>(first - diff_.begin()) - 2);
}

QString DiffView::gutterText(int line) const {
    const DiffLine shown = diff_.value(line - 1, {{}, line, line});
    return shown.after == 0 ? QString("−")
                            : (shown.before == 0 ? "+" : "") + QString::number(shown.after);
}

QList<QTextEdit::ExtraSelection> DiffView::lineMarks() const {
    QList<QTextEdit::ExtraSelection> marks;
    for (int line = 1; line <= std::min<qsizetype>(diff_.size(), blockCount()); ++line)
        if (diff_[line - 1].isChange())
            marks.append(lineBand(line, diff_[line - 1].after == 0
                                            ? theme::pick(0xffe0de, 0x4d2527)
                                            : theme::pick(0xd6f5d6, 0x1f4429)));
    return marks;
}

} // namespace warren
