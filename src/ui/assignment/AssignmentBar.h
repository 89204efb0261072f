#pragma once

#include "classroom/Job.h"
#include "ui/common/Task.h"
#include "ui_AssignmentBar.h"

#include <QDialog>
#include <QPointer>

namespace warren {

class GamePage;
class HandoutPage;

/// What a student who is working to an assignment has above their code: its terms, their likely
/// mark, and Hand In. It comes back in the next run, until they leave it.
class AssignmentBar : public QFrame {
    Q_OBJECT

public:
    explicit AssignmentBar(QWidget* parent = nullptr);

    /// Call once, first. It takes up the last run's assignment, and throws InputError if that is
    /// damaged.
    void attach(GamePage& page);
    /// Takes up an assignment, and returns the student's work: their player's file, or a handout's
    /// folder. The first time, it writes the starter there. Empty if they change their mind.
    /// Throws InputError.
    QString begin(const Assignment& assignment);
    /// It shows only over a page that has the student's work for the assignment.
    void setPageInFront(QWidget* page);

private:
    void setAssignment(const Assignment& assignment, const QString& copy);
    void setJob(std::shared_ptr<const Job> job);
    std::optional<Language> askLanguage(const Assignment& assignment);
    void follow(HandoutPage& page);
    bool isOverTheirPlayer() const;
    void refresh();
    void estimate();
    void showMark(const Row& row);
    void handIn();
    void showBrief();

    Ui::AssignmentBar ui_{};
    /// On the games that students practise on. Null if there is no assignment.
    std::shared_ptr<const Job> job_;
    GamePage* gamePage_ = nullptr;
    QWidget* front_ = nullptr;
    QPointer<HandoutPage> handoutPage_; ///< The assignment's, once it has been in front.
    bool isMarkStale_ = true;
    QPointer<QDialog> brief_;
    Task estimator_;
    Task packer_;
};

} // namespace warren
