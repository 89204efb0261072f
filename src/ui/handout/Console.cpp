#include "ui/handout/Console.h"

#include "core/Text.h"
#include "ui/common/Theme.h"
#include "ui/workspace/editor/CodeEditor.h"

#include <QScrollBar>

namespace warren {

Console::Console(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    CodeEditor::useCodeFont(*ui_.log);
    CodeEditor::useCodeFont(*ui_.typed);
    setFocusProxy(ui_.typed);
    connect(ui_.typed, &QLineEdit::returnPressed, this, [this] {
        const QString line = ui_.typed->text();
        ui_.typed->clear();
        Q_EMIT typed(line);
    });
    clear();
}

void Console::clear() {
    ui_.log->clear();
    ui_.typed->setPlaceholderText(tr("Press Enter here to run"));
}

void Console::add(const RunEvent& event) {
    using enum RunEvent::Kind;
    if (event.kind == Waiting || event.kind == Ended)
        ui_.typed->setPlaceholderText(event.kind == Waiting ? tr("Type here, and press Enter")
                                                            : tr("Press Enter here to run again"));
    const QColor colour =
        event.kind == Complaint                       ? theme::pick(0xb3261e, 0xff9a91)
        : event.kind == Solved                        ? theme::pick(0x1b6e35, 0x7fdc9a)
        : event.kind == Typed || event.kind == Called ? theme::pick(0x1a56b8, 0x8ab8ff)
        : event.kind == Shown || event.kind == Ended  ? theme::pick(0x5c6570, 0xa5adb8)
                                                      : QColor();
    write(event.transcript(), colour, event.kind != Printed && event.kind != Typed);
}

void Console::remark(const QString& text) {
    write(text + '\n', theme::pick(0x5c6570, 0xa5adb8), true);
}

void Console::write(const QString& text, const QColor& colour, bool startsLine) {
    // Laying out one endless line would freeze the window.
    constexpr int longestLine = 2000;
    if (text.isEmpty())
        return;
    QTextCursor end(ui_.log->document());
    end.movePosition(QTextCursor::End);
    if (end.positionInBlock() > (startsLine ? 0 : longestLine))
        end.insertBlock();
    QTextCharFormat format;
    if (colour.isValid())
        format.setForeground(colour);
    end.insertText(printable(text), format);
    ui_.log->verticalScrollBar()->setValue(ui_.log->verticalScrollBar()->maximum());
}

} // namespace warren
