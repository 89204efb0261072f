#include "support/Coder.h"

#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QToolTip>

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

void Coder::clickMargin(CodeEditor& sheet, int line) {
    sheet.revealLine(line);
    const QRect start =
        sheet.cursorRect(QTextCursor(sheet.document()->findBlockByNumber(line - 1)));
    QTest::mouseClick(sheet.findChild<QWidget*>("gutter"), Qt::LeftButton, {},
                      {8, start.center().y()});
}

CodeEditor& Coder::clickTab(const QString& name) const {
    QTabBar* tabs = sheets().tabBar();
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->tabText(index) == name) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
            return *sheets().frontEditor();
        }
    }
    throw std::logic_error("There is no tab " + name.toStdString());
}

QString Coder::pointAt(int line, const QString& name) const {
    CodeEditor& sheet = *sheets().frontEditor();
    QTextCursor cursor =
        sheet.document()->find(name, QTextCursor(sheet.document()->findBlockByNumber(line - 1)),
                               QTextDocument::FindWholeWords | QTextDocument::FindCaseSensitively);
    cursor.setPosition(cursor.selectionEnd());
    const QPoint point = sheet.cursorRect(cursor).center() - QPoint(4, 0);
    QHelpEvent rest(QEvent::ToolTip, point, sheet.viewport()->mapToGlobal(point));
    QApplication::sendEvent(sheet.viewport(), &rest);
    QString text = QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
    QToolTip::hideText();
    return text;
}

void Coder::retype(const QString& old, const QString& text) const {
    CodeEditor& sheet = *sheets().frontEditor();
    sheet.setFocus();
    sheet.setTextCursor(sheet.document()->find(old));
    QCOMPARE(sheet.textCursor().selectedText(), old);
    QTest::keyClicks(&sheet, text);
    if (QWidget* completions = QApplication::activePopupWidget())
        QTest::keyClick(completions, Qt::Key_Escape);
}

QStringList Coder::underlinedIn(const CodeEditor& sheet) {
    QStringList lines;
    for (const QTextEdit::ExtraSelection& mark : sheet.extraSelections())
        if (mark.format.underlineStyle() == QTextCharFormat::WaveUnderline)
            lines.append(mark.cursor.block().text().trimmed());
    return lines;
}

void Coder::clickRow(QAbstractItemView& list, int row) {
    const QModelIndex index = list.model()->index(row, 0);
    list.scrollTo(index);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
}

} // namespace warren::test
