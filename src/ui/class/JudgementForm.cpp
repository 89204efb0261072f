#include "ui/class/JudgementForm.h"

#include <QKeyEvent>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>

namespace warren {

JudgementForm::JudgementForm(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    for (QWidget* box :
         std::initializer_list<QWidget*>{ui_.ownMark, ui_.daysLate, ui_.extension, ui_.comment}) {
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
    connect(ui_.overturn, &QPushButton::clicked, this, &JudgementForm::overturnWanted);
    connect(ui_.excused, &QCheckBox::clicked, this, [this](bool isExcused) {
        judge(
            tr("Excuse"), [=](Judgement& now) { now.isExcused = isExcused; }, false);
    });
    connect(ui_.daysLate, &QSpinBox::valueChanged, this, [this](int days) {
        judge(
            tr("Days Late"),
            [=](Judgement& now) { now.daysLate = days < 0 ? std::nullopt : std::optional(days); },
            true);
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
    connect(ui_.extension, &QSpinBox::valueChanged, this, [this](int days) {
        judge(
            tr("Extension"), [=](Judgement& now) { now.extension = days; }, true);
    });
    connect(ui_.attempt, &QComboBox::activated, this, [this](int chosen) {
        judge(
            tr("Attempt"), [=](Judgement& now) { now.attempt = chosen; }, false);
    });
    connect(ui_.group, &QComboBox::activated, this, [this] {
        const QVariant chosen = ui_.group->currentData();
        setGroup(document_->book().students[index_].userId,
                 chosen.isValid() ? std::optional(chosen.toString()) : std::nullopt);
    });
    ui_.leaveGroup->setMenu(&members_);
}

void JudgementForm::setGroup(const QString& entryId, const std::optional<QString>& group) {
    document_->change(tr("Group"), [&](Markbook& book) { book.setGroup(entryId, group); });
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
    ui_.overturn->setEnabled(!student.isMissing());
    ui_.excused->setChecked(judgement.isExcused);
    ui_.fields->setRowVisible(ui_.outdated, student.awaitsDecision());
    if (const int days = document->report().students.value(index).lateness.days.value_or(-1);
        ui_.daysLate->value() != days)
        ui_.daysLate->setValue(days);
    if (ui_.extension->value() != judgement.extension)
        ui_.extension->setValue(judgement.extension);
    if (ui_.comment->toPlainText() != judgement.comment) {
        ui_.comment->setPlainText(judgement.comment);
        ui_.comment->moveCursor(QTextCursor::End);
    }
    showAttempts(book, student);
    showEntries(book, student);
    showGroup(book, student);
}

void JudgementForm::showAttempts(const Markbook& book, const Student& student) {
    ui_.fields->setRowVisible(ui_.attempt, student.attempts.size() > 1);
    if (ui_.attempt->view()->isVisible())
        return;
    ui_.attempt->clear();
    const QDateTime& due = book.assignment.scheme.due;
    for (const Attempt& attempt : student.attempts) {
        const Timing& timing = attempt.timing;
        const QDateTime time = timing.hasZone ? timing.time.toLocalTime() : timing.time;
        QStringList parts{tr("%1 of %2").arg(ui_.attempt->count() + 1).arg(student.attempts.size()),
                          time.isValid()   ? locale().toString(time, "d MMM HH:mm")
                          : timing.hasZone ? QString()
                                           : timing.stamp,
                          timing.isLate == true || timing.daysLate(due) > 0 ? tr("late")
                                                                            : QString()};
        parts.removeAll(QString());
        ui_.attempt->addItem(parts.join(", "));
    }
    ui_.attempt->setCurrentIndex(student.needsAttemptChosen() ? -1 : student.countedIndex());
}

void JudgementForm::showGroup(const Markbook& book, const Student& student) {
    const bool isShared = student.isGroup || student.entries.size() > 1;
    ui_.fields->setRowVisible(ui_.groupRow, student.isMissing() || isShared);
    if (ui_.group->view()->isVisible() || members_.isVisible())
        return;
    ui_.group->clear();
    ui_.group->setEnabled(student.isMissing());
    members_.clear();
    if (student.isMissing()) {
        ui_.group->addItem(tr("Not known"));
        ui_.group->addItem(tr("No group: handed in nothing"), QString(""));
        QList<Student> others = book.students;
        others.removeIf([](const Student& other) { return other.isMissing(); });
        std::stable_partition(others.begin(), others.end(), [&](const Student& other) {
            return other.isGroup || book.isUnmatched(other);
        });
        for (const Student& other : std::as_const(others))
            ui_.group->addItem(other.shownName(), other.name);
        ui_.group->setCurrentIndex(
            book.groups.contains(student.userId) && !student.isGroupUnknown ? 1 : 0);
    } else {
        ui_.group->addItem(document_->report().membersOf(student).join("; "));
        for (const int index : student.entries)
            if (const Gradebook::Entry& entry = book.gradebook->entries[index];
                book.groups.contains(entry.id) && entry.id != student.userId)
                connect(
                    members_.addAction(QString(entry.name).replace('&', "&&")), &QAction::triggered,
                    this, [this, id = entry.id] { setGroup(id, std::nullopt); },
                    Qt::QueuedConnection);
    }
    ui_.leaveGroup->setVisible(!members_.isEmpty());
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
