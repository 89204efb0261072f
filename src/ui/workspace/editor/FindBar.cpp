#include "ui/workspace/editor/FindBar.h"

#include "ui/common/Announcer.h"
#include "ui/common/Art.h"

#include <QApplication>
#include <QKeyEvent>

namespace warren {

FindBar::FindBar(QPlainTextEdit* editor) : QWidget(editor), editor_(editor) {
    ui_.setupUi(this);
    // Use the application's font, so that the bar does not zoom with the code.
    QFont own = QApplication::font();
    own.setResolveMask(QFont::AllPropertiesResolved);
    setFont(own);
    setBackgroundRole(QPalette::Window);
    ui_.findPrevious->setIcon(art::symbol("arrow"));
    ui_.findNext->setIcon(art::symbol("arrow", 180));
    ui_.closeFind->setIcon(art::symbol("close"));
    connect(ui_.find, &QLineEdit::textEdited, this, [this] {
        search();
        selectFrom(editor_->textCursor().selectionStart());
    });
    connect(editor, &QPlainTextEdit::textChanged, this, [this] {
        if (!isHidden())
            search();
    });
    connect(ui_.findPrevious, &RoundButton::clicked, this, [this] { selectNext(true); });
    connect(ui_.findNext, &RoundButton::clicked, this, [this] { selectNext(false); });
    connect(ui_.replaceOne, &RoundButton::clicked, this, &FindBar::replaceOne);
    connect(ui_.replaceAll, &RoundButton::clicked, this, &FindBar::replaceAll);
    connect(ui_.closeFind, &RoundButton::clicked, this, &FindBar::finish);
    hide();
}

void FindBar::start() {
    const QString selected = editor_->textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        ui_.find->setText(selected);
    for (QWidget* part :
         std::initializer_list<QWidget*>{ui_.replacement, ui_.replaceOne, ui_.replaceAll})
        part->setHidden(editor_->isReadOnly());
    show();
    search();
    ui_.find->setFocus();
    ui_.find->selectAll();
}

void FindBar::finish() {
    editor_->setFocus();
    hide();
    matches_.clear();
    Q_EMIT changed();
}

void FindBar::search() {
    const QString needle = ui_.find->text();
    const QTextDocument::FindFlags flags = needle == needle.toLower()
                                               ? QTextDocument::FindFlags()
                                               : QTextDocument::FindCaseSensitively;
    matches_.clear();
    for (QTextCursor found = editor_->document()->find(needle, 0, flags); !found.isNull();
         found = editor_->document()->find(needle, found, flags))
        matches_.append(found);
    ui_.found->setText(matches_.isEmpty() ? tr("None") : tr("%1 found").arg(matches_.size()));
    ui_.found->setHidden(needle.isEmpty());
    Q_EMIT changed();
}

void FindBar::selectFrom(int position, bool isBackwards) {
    if (!matches_.isEmpty()) {
        const auto next =
            std::ranges::lower_bound(matches_, position, {}, &QTextCursor::selectionStart);
        const qsizetype after = next - matches_.begin();
        const qsizetype index = (after + (isBackwards ? matches_.size() - 1 : 0)) % matches_.size();
        editor_->setTextCursor(matches_[index]);
        ui_.found->setText(tr("%1 of %2").arg(index + 1).arg(matches_.size()));
    }
    Announcer::announce(ui_.found);
}

void FindBar::selectNext(bool isBackwards) {
    const QTextCursor cursor = editor_->textCursor();
    selectFrom(isBackwards ? cursor.selectionStart() : cursor.selectionEnd(), isBackwards);
}

void FindBar::replaceOne() {
    // Unless a match is already selected, this press only selects the next match.
    if (QTextCursor cursor = editor_->textCursor();
        std::ranges::any_of(matches_, [&](const QTextCursor& match) {
            return match.selectionStart() == cursor.selectionStart() &&
                   match.selectionEnd() == cursor.selectionEnd();
        }))
        cursor.insertText(ui_.replacement->text());
    selectNext(false);
}

void FindBar::replaceAll() {
    // Drop the cursors first, because the document updates every live cursor on every edit.
    QList<std::pair<int, int>> places;
    for (const QTextCursor& match : std::exchange(matches_, {}))
        places.prepend({match.selectionStart(), match.selectionEnd()});
    QTextCursor cursor(editor_->document());
    cursor.beginEditBlock();
    for (const auto& [start, end] : places) {
        cursor.setPosition(start);
        cursor.setPosition(end, QTextCursor::KeepAnchor);
        cursor.insertText(ui_.replacement->text());
    }
    cursor.endEditBlock();
    ui_.found->setText(tr("%1 replaced").arg(places.size()));
    Announcer::announce(ui_.found);
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    // No key is passed on to the parent editor, which would insert it as text.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        finish();
    else if (isEnter && ui_.replacement->hasFocus())
        replaceOne();
    else if (isEnter)
        selectNext(event->modifiers().testFlag(Qt::ShiftModifier));
}

} // namespace warren
