#include "support/Coder.h"

#include <QTextBlock>

namespace warren::test {

Coder::Coder(const QString& board, const QString& path) {
    window->open(board);
    choose("actionMotion");
    window->open(path);
    if (!finish())
        throw std::runtime_error("The program did not finish");
}

QString Coder::stepText() const {
    QStringList lines;
    for (int row = 0; row < steps().count(); ++row)
        lines.append(steps().item(row)->text());
    return lines.join('\n');
}

bool Coder::finish() const {
    if (!QTest::qWaitFor([this] { return !game().isBusy(); }, 60'000))
        return false;
    press({"Shift+F8"});
    return true;
}

bool Coder::run(const QString& text) const {
    editor().replaceText(text);
    press({"F5"});
    return finish();
}

bool Coder::grade(int games) const {
    find<QSpinBox>("games").setValue(games);
    press({"Ctrl+G"});
    return waitForGrade();
}

bool Coder::waitForGrade() const {
    const auto* start = find<GradePanel>("gradePanel").findChild<RoundButton*>("start");
    return QTest::qWaitFor([start] { return start->text() == "Grade"; }, 60'000);
}

void Coder::clickLine(CodeEditor& sheet, int line) {
    sheet.revealLine(line);
    const QRect start =
        sheet.cursorRect(QTextCursor(sheet.document()->findBlockByNumber(line - 1)));
    QTest::mouseClick(sheet.viewport(), Qt::LeftButton, {}, {30, start.center().y()});
}

void Coder::clickRow(QAbstractItemView& list, int row) {
    const QModelIndex index = list.model()->index(row, 0);
    list.scrollTo(index);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
}

} // namespace warren::test
