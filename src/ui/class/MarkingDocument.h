#pragma once

#include "ui/class/MarkingFile.h"

#include <QUndoStack>

namespace warren {

/// A marking that is open. Every change goes through it, can be undone, and is saved; whatever a
/// change leaves waiting is graded.
class MarkingDocument : public QObject {
    Q_OBJECT

public:
    /// `file` must already hold `book`, or have been told to keep it.
    MarkingDocument(Markbook book, std::unique_ptr<MarkingFile> file);

    const Markbook& book() const { return book_; }
    QUndoStack& history() { return history_; }
    MarkingFile& file() const { return *file_; }
    /// Goes on in another file. Throws InputError, and then nothing has changed.
    void saveAs(const QString& path);

    /// Makes one change, unless `edit` throws. `text` completes "Undo". Changes in a row with the
    /// same text become one if `isTyping`.
    void change(const QString& text, const std::function<void(Markbook&)>& edit,
                bool isTyping = false, const QString& student = {});
    /// The same for what the teacher has decided about one student.
    void judge(int index, const QString& text, const std::function<void(Judgement&)>& edit,
               bool isTyping = false);

    /// Works out whatever is lacking.
    void grade();
    /// Grades again those whom this computer or the budget left without a mark.
    void retry(qint64 budget);
    void stop() { grader_.cancel(); }
    bool isGrading() const { return grader_.isRunning(); }
    bool isComplete() const { return book_.waitingCount() == 0 && book_.baselines; }
    /// A file never says that its code may run unconfined: only the person here can.
    void allowUnconfined() { isConfined_ = false; }
    bool isConfined() const { return isConfined_; }

Q_SIGNALS:
    void changed();
    /// A change to this student has been undone or redone.
    void revisited(const QString& student);
    /// It has started, stopped or finished grading, or been saved.
    void stateChanged();
    void graded();
    void saveFailed(const QString& message);
    void gradingFailed(const QString& message);
    /// Nothing can be graded, since nothing can be confined.
    void unconfinable(const QString& message);

private:
    class Change;

    void adopt(std::unique_ptr<MarkingFile> file);
    void install(Markbook next);
    void compare();
    void publish();

    Markbook book_;
    std::unique_ptr<MarkingFile> file_;
    QUndoStack history_;
    bool isConfined_ = true;
    Task grader_;
    Task comparer_;
};

} // namespace warren
