#include "ui/class/MarkingDocument.h"

#include "classroom/markbook/ClassGrader.h"

#include <QFileInfo>
#include <QThread>

namespace warren {
namespace {

/// Returns whether `next` has work to grade that the grading of `now` does not already cover.
bool hasNewWork(const Markbook& next, const Markbook& now) {
    if (!next.measuresSameAs(now) || (!next.baselines && now.baselines))
        return true;
    return std::ranges::any_of(next.students, [&](const Student& student) {
        return student.result->isWaiting() &&
               std::ranges::none_of(now.students, [&](const Student& other) {
                   return other.name == student.name && other.result->isWaiting() &&
                          other.hasSameCodeAs(student);
               });
    });
}

} // namespace

/// Undoes and redoes a change by swapping the document's markbook with the other version.
class MarkingDocument::Change final : public QUndoCommand {
public:
    Change(MarkingDocument& document, Markbook other, const QString& text, bool isTyping,
           QString student)
        : QUndoCommand(text), document_(document), other_(std::move(other)), isTyping_(isTyping),
          student_(std::move(student)) {}

    void redo() override {
        document_.install(std::exchange(other_, document_.book_));
        if (std::exchange(isMade_, true) && !student_.isEmpty())
            Q_EMIT document_.revisited(student_);
    }
    void undo() override { redo(); }
    int id() const override { return isTyping_ ? 1 : -1; }
    bool mergeWith(const QUndoCommand* next) override {
        return next->text() == text() && static_cast<const Change*>(next)->student_ == student_;
    }

private:
    MarkingDocument& document_;
    Markbook other_;
    bool isTyping_;
    bool isMade_ = false;
    QString student_;
};

MarkingDocument::MarkingDocument(const Markbook& book, std::shared_ptr<MarkbookStore> store)
    : book_(book), report_(Report::of(book)) {
    adopt(std::make_unique<MarkingAutosaver>(std::move(store)));
    connect(&grader_, &Task::runningChanged, this, &MarkingDocument::stateChanged);
    for (const Task* task : {&grader_, &comparer_})
        connect(task, &Task::failed, this,
                [this](const QString& message) { Q_EMIT gradingFailed(message); });
    compare();
}

void MarkingDocument::adopt(std::unique_ptr<MarkingAutosaver> file) {
    file_ = std::move(file);
    connect(file_.get(), &MarkingAutosaver::saved, this, &MarkingDocument::stateChanged);
    connect(file_.get(), &MarkingAutosaver::failed, this, &MarkingDocument::saveFailed);
}

void MarkingDocument::saveAs(const QString& path) {
    if (path == file_->path()) {
        file_->saveSoon(book_);
        file_->flush();
        return;
    }
    auto file = std::make_unique<MarkingAutosaver>(std::make_shared<MarkbookStore>(path));
    file->saveSoon(book_);
    file->flush();
    adopt(std::move(file));
    Q_EMIT stateChanged();
}

void MarkingDocument::change(const QString& text, const std::function<void(Markbook&)>& edit,
                             bool isTyping, const QString& student) {
    Markbook next = book_;
    edit(next);
    history_.push(new Change(*this, std::move(next), text, isTyping, student));
}

void MarkingDocument::judge(int index, const QString& text,
                            const std::function<void(Judgement&)>& edit, bool isTyping) {
    const Student student = book_.students.at(index);
    Judgement judgement = student.judgement;
    edit(judgement);
    if (judgement != student.judgement)
        change(
            text, [&](Markbook& book) { book.judge(index, judgement); }, isTyping, student.name);
}

void MarkingDocument::install(Markbook next) {
    next.adoptResults(book_);
    const bool regrades = hasNewWork(next, book_);
    book_ = std::move(next);
    if (regrades || isComplete())
        grade();
    compare();
    publish();
}

void MarkingDocument::publish() {
    file_->saveSoon(book_);
    report_ = Report::of(book_);
    Q_EMIT changed();
}

void MarkingDocument::noteSent() {
    book_.wasSent = true;
    publish();
}

bool MarkingDocument::mayRunCode() try {
    ClassGrader::checkConfinement(isConfined_, tr("choose Run Unconfined"));
    return true;
} catch (const InputError& error) {
    Q_EMIT unconfinable(error.message());
    return false;
}

void MarkingDocument::grade() {
    grader_.cancel();
    if (isComplete() || !mayRunCode())
        return;
    grader_.start([this, grader = ClassGrader(book_, isConfined_)](
                      const Cancel& cancel, const Task::Post& post) -> Task::Callback {
        const int jobs = QThread::idealThreadCount();
        grader.gradeWaiting(jobs, cancel, [&](const Student& student) {
            post([this, student] {
                book_.enter(student);
                publish();
            });
        });
        return [this, baselines = grader.gradeBaselines(jobs, cancel)] {
            book_.baselines = baselines;
            publish();
            Q_EMIT graded();
        };
    });
}

void MarkingDocument::retry(qint64 budget) {
    book_.budget = budget;
    book_.retry();
    grade();
    publish();
}

void MarkingDocument::compare() {
    if (book_.similarity) {
        comparer_.cancel();
        return;
    }
    comparer_.start([this, grader = ClassGrader(book_, isConfined_)](
                        const Cancel& cancel, const Task::Post&) -> Task::Callback {
        return [this, similarity = grader.compare(cancel)] {
            book_.similarity = similarity;
            report_ = Report::of(book_);
            Q_EMIT changed();
        };
    });
}

} // namespace warren
