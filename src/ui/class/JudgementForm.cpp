#include "ui/class/JudgementForm.h"

#include <QKeyEvent>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>

namespace warren {

JudgementForm::JudgementForm(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    for (QWidget* box :
         std::initializer_list<QWidget*>{ui_.ownMark, ui_.daysLate, ui_.lateRate, ui_.comment}) {
        box->installEventFilter(this);
        box->setAcceptDrops(false);
    }
    connect(ui_.ownMark, &QLineEdit::textEdited, this, &JudgementForm::takeMark);
    connect(ui_.ownMark, &QLineEdit::editingFinished, this, [this] {
        isTypingMark_ = false;
        showStudent(document_, index_);
    });
    connect(ui_.keepDecisions, &QPushButton::clicked, this, [this] {
        judge(
            tr("Keep"), [](Judgement& now) { now.isOutdated = false; }, false);
    });
    connect(ui_.clearDecisions, &QPushButton::clicked, this, [this] {
        const auto clear = [](Judgement& now) {
            now.mark.reset();
            now.comment.clear();
            now.deduction = 0;
        };
        judge(tr("Clear"), clear, false);
    });
    connect(ui_.excused, &QCheckBox::clicked, this, [this](bool isExcused) {
        judge(
            tr("Excuse"), [=](Judgement& now) { now.isExcused = isExcused; }, false);
    });
    connect(ui_.daysLate, &QSpinBox::valueChanged, this, [this](int days) {
        judge(
            tr("Days Late"), [=](Judgement& now) { now.daysLate = days; }, true);
    });
    connect(ui_.comment, &QPlainTextEdit::textChanged, this, [this] {
        judge(
            tr("Comment"), [this](Judgement& now) { now.comment = ui_.comment->toPlainText(); },
            true);
    });
    connect(ui_.entry, &QComboBox::activated, this, [this] {
        judge(
            tr("Whose Work"),
            [this](Judgement& now) { now.entryId = ui_.entry->currentData().toString(); }, false);
    });
    connect(ui_.lateRate, &QDoubleSpinBox::valueChanged, this, [this](double rate) {
        const auto edit = [=](Markbook& book) { book.assignment.scheme.latePenalty = rate; };
        if (!isShowing_ && document_ != nullptr)
            document_->change(tr("Late Penalty"), edit, true);
    });
}

void JudgementForm::judge(const QString& text, const std::function<void(Judgement&)>& edit,
                          bool isTyping) {
    if (!isShowing_ && document_ != nullptr && index_ >= 0)
        document_->judge(index_, text, edit, isTyping);
}

std::optional<double> JudgementForm::typedMark() const {
    return document_->book().assignment.scheme.readMark(ui_.ownMark->text());
}

bool JudgementForm::hasBadMark() const {
    return !typedMark() && !ui_.ownMark->text().trimmed().isEmpty();
}

void JudgementForm::takeMark() {
    if (document_ == nullptr || index_ < 0)
        return;
    if (!std::exchange(isTypingMark_, true))
        beforeTyping_ = document_->book().students[index_].judgement;
    // The 8 that is typed on the way to 85 must not stay as the mark.
    const auto take = [this](Judgement& now) {
        now.mark = hasBadMark() ? beforeTyping_.mark : typedMark();
        now.isOutdated = hasBadMark() ? beforeTyping_.isOutdated : now.isOutdated;
    };
    judge(tr("Mark"), take, true);
    showStudent(document_, index_);
}

void JudgementForm::showStudent(MarkingDocument* document, int index) {
    const QScopedValueRollback showing(isShowing_, true);
    document_ = document;
    const bool isAnother = std::exchange(index_, index) != index;
    setEnabled(document != nullptr && index >= 0);
    if (document == nullptr)
        return;
    const Markbook& book = document->book();
    const Student student = book.students.value(index);
    const Judgement& judgement = student.judgement;
    const auto computed = document->report().students.value(index).markBeforeOverride;
    const QString points = pointsText(book.assignment.scheme.points);

    isTypingMark_ = isTypingMark_ && !isAnother;
    const bool isRefused = isTypingMark_ && hasBadMark();
    if (!isRefused && (hasBadMark() || typedMark() != judgement.mark))
        ui_.ownMark->setText(judgement.mark ? pointsText(*judgement.mark) : QString());
    if (isAnother && ui_.ownMark->hasFocus())
        ui_.ownMark->selectAll();
    ui_.ownMark->setPlaceholderText(computed ? pointsText(*computed) : QString());
    ui_.computedMark->setText(isRefused ? tr("is not a mark out of %1").arg(points)
                              : judgement.mark > book.assignment.scheme.points
                                  ? tr("is more than the full %1").arg(points)
                              : judgement.mark && computed
                                  ? tr("of %1, in place of %2").arg(points, pointsText(*computed))
                                  : tr("of %1").arg(points));
    ui_.excused->setChecked(judgement.isExcused);
    ui_.fields->setRowVisible(ui_.outdated, student.awaitsDecision());
    if (ui_.daysLate->value() != student.daysLate())
        ui_.daysLate->setValue(student.daysLate());
    if (ui_.lateRate->value() != book.assignment.scheme.latePenalty)
        ui_.lateRate->setValue(book.assignment.scheme.latePenalty);
    if (ui_.comment->toPlainText() != judgement.comment) {
        ui_.comment->setPlainText(judgement.comment);
        ui_.comment->moveCursor(QTextCursor::End);
    }
    showEntries(book, student);
}

void JudgementForm::showEntries(const Markbook& book, const Student& student) {
    const QString& chosen = student.judgement.entryId;
    const bool isOpen = index_ >= 0 && book.gradebook && !student.isMissing() &&
                        (book.isUnmatched(student) || !chosen.isEmpty());
    ui_.fields->setRowVisible(ui_.entry, isOpen);
    if (!isOpen || ui_.entry->view()->isVisible())
        return;
    ui_.entry->clear();
    ui_.entry->addItem(tr("Nobody yet: choose who"), QString());
    // Only students with no work are offered, so that nobody loses their own submission.
    for (const Student& other : book.students) {
        if (other.entries.size() != 1 || (!other.isMissing() && other.name != student.name))
            continue;
        const Gradebook::Entry& entry = book.gradebook->entries[other.entries[0]];
        ui_.entry->addItem(tr("%1 (%2)").arg(entry.name, entry.id), entry.id);
    }
    ui_.entry->setCurrentIndex(std::max(0, ui_.entry->findData(chosen)));
}

void JudgementForm::focusMark() const {
    ui_.ownMark->setFocus();
    ui_.ownMark->selectAll();
}

void JudgementForm::focusComment() const {
    ui_.comment->setFocus();
}

bool JudgementForm::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The marking has one history, so the boxes leave Undo and Redo to the window.
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace warren
