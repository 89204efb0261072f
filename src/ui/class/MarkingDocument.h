#pragma once

#include "classroom/reports/Report.h"
#include "ui/class/MarkingAutosaver.h"

#include <QUndoStack>

namespace warren {

/// An open marking. Every change goes through this class, can be undone and is saved. Students whom
/// a change sets waiting are graded again in the background.
class MarkingDocument : public QObject {
    Q_OBJECT

public:
    MarkingDocument(const Markbook& book, std::shared_ptr<MarkbookStore> store);

    const Markbook& book() const { return book_; }
    /// Returns the report on book(). The reference is valid until the next change.
    const Report& report() const { return report_; }
    QUndoStack& history() { return history_; }
    MarkingAutosaver& file() const { return *file_; }
    /// Saves to another file, and carries on there. Throws InputError, and then changes nothing.
    void saveAs(const QString& path);

    /// Makes one undoable change, unless `edit` throws. `text` names the change in the Undo menu
    /// item. If `isTyping`, successive changes with the same text are undone together.
    void change(const QString& text, const std::function<void(Markbook&)>& edit,
                bool isTyping = false, const QString& student = {});
    /// Calls change() to edit the teacher's decisions about one student.
    void judge(int index, const QString& text, const std::function<void(Judgement&)>& edit,
               bool isTyping = false);

    /// Records that marks were sent back from the present gradebook.
    void noteSent();

    /// Starts grading the students who are waiting, and then the built-in players.
    void grade();
    /// Grades again the students whom this computer or the budget left without a mark.
    void retry(qint64 budget);
    void stop() { grader_.cancel(); }
    bool isGrading() const { return grader_.isRunning(); }
    bool isComplete() const { return book_.waitingCount() == 0 && book_.baselines; }
    /// Only the user can allow code to run unconfined, so this choice is never saved in the file.
    void allowUnconfined() { isConfined_ = false; }
    bool isConfined() const { return isConfined_; }
    /// Returns whether the marking's code may run. If not, emits unconfinable().
    bool mayRunCode();

Q_SIGNALS:
    void changed();
    /// A change to this student has been undone or redone.
    void revisited(const QString& student);
    /// Grading has started, stopped or finished, or the marking has been saved.
    void stateChanged();
    void graded();
    void saveFailed(const QString& message);
    void gradingFailed(const QString& message);
    /// No code can run until the user allows it, since nothing can be confined.
    void unconfinable(const QString& message);

private:
    class Change;

    void adopt(std::unique_ptr<MarkingAutosaver> file);
    void install(Markbook next);
    void compare();
    void publish();

    Markbook book_;
    Report report_;
    std::unique_ptr<MarkingAutosaver> file_;
    QUndoStack history_;
    bool isConfined_ = true;
    Task grader_;
    Task comparer_;
};

} // namespace warren
