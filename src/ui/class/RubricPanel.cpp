#include "ui/class/RubricPanel.h"

#include "ui/common/Notice.h"
#include "ui/common/Theme.h"

namespace warren {

RubricPanel::RubricPanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.rubricTitle->setFont(theme::font(1, true));
    connect(ui_.addItem, &QPushButton::clicked, ui_.rubricItems, &RubricList::addItem);
    connect(ui_.changeItem, &QPushButton::clicked, ui_.rubricItems, &RubricList::editItem);
    connect(ui_.rubricItems, &RubricList::toggled, this, &RubricPanel::toggle);
    connect(ui_.rubricItems, &RubricList::edited, this, &RubricPanel::setRubric);
    connect(ui_.rubricFinished, &QCheckBox::clicked, this, &RubricPanel::setFinished);
}

bool RubricPanel::canBeMarked() const {
    return document_ != nullptr && index_ >= 0 && !document_->book().students[index_].isMissing() &&
           !document_->book().assignment.scheme.rubric.isEmpty();
}

void RubricPanel::showStudent(MarkingDocument* document, int index) {
    document_ = document;
    index_ = index;
    if (document == nullptr)
        return;
    const Markbook& book = document->book();
    const Review review = book.students.value(index).judgement.review;
    ui_.rubricTitle->setText(
        tr("Rubric: %1 of %2 finished")
            .arg(grouped(finishedCount()),
                 grouped(std::ranges::count(book.students, false, &Student::isMissing))));
    ui_.rubricItems->showRubric(book.assignment.scheme.rubric, review.rubricItems);
    ui_.rubricFinished->setChecked(review.isRubricFinished);
    ui_.rubricFinished->setEnabled(canBeMarked());
}

void RubricPanel::toggle(int row) {
    if (!canBeMarked())
        return showStudent(document_, index_);
    if (const QList<Rubric::Item> items = document_->book().assignment.scheme.rubric.items;
        row < items.size())
        document_->judge(index_, tr("Rubric Item"),
                         [&](Judgement& now) { now.review.toggle(items[row].id); });
}

void RubricPanel::setFinished(bool isFinished) {
    if (canBeMarked())
        document_->judge(index_, tr("Finish the Rubric"),
                         [=](Judgement& now) { now.review.isRubricFinished = isFinished; });
}

qsizetype RubricPanel::finishedCount() const {
    return std::ranges::count_if(document_->book().students, [](const Student& student) {
        return !student.isMissing() && student.judgement.review.isRubricFinished;
    });
}

void RubricPanel::setRubric(const Rubric& rubric) {
    Notice& notice = Notice::of(this);
    Assignment next = document_->book().assignment;
    next.scheme.rubric = rubric;
    try {
        next.check();
    } catch (const InputError& error) {
        return notice.tell(
            tr("That change was not made. %1 Terms sets the points.").arg(error.message()));
    }
    const qsizetype before = finishedCount();
    notice.hide();
    document_->change(tr("Change to the Rubric"),
                      [&](Markbook& book) { book.setTerms(next, book.seed); });
    if (const qsizetype reopened = before - finishedCount(); reopened > 0 && !rubric.isEmpty())
        notice.tell(tr("Students who had that item, and whose rubric you must finish again: %1. "
                       "Undo brings the item back.")
                        .arg(grouped(reopened)));
}

} // namespace warren
