#pragma once

#include "classroom/assess/Assess.h"
#include "ui/common/Task.h"
#include "ui/panels/code/CodeTerms.h"
#include "ui_AssignmentBar.h"

#include <QDialog>
#include <QPointer>

namespace warren {

class GamePage;
class HandoutPage;

/// The bar above the code of a student who is doing an assignment. It shows the terms and the
/// likely mark. The assignment is restored at each start of Warren until the student leaves it.
class AssignmentBar : public QFrame {
    Q_OBJECT

public:
    explicit AssignmentBar(QWidget* parent = nullptr);

    /// Must be called once, before anything else. Restores the last assignment, and throws
    /// InputError if its file is damaged.
    void attach(GamePage& page);
    /// Starts or resumes an assignment, writing the starter the first time. Returns the path of the
    /// player's file or of the handout's folder, or an empty string if the student cancels. Throws
    /// InputError.
    QString begin(const Assignment& assignment);
    /// The bar is shown only while the page in front has the student's work for the assignment.
    void setPageInFront(QWidget* page);

private:
    void setAssignment(const Assignment& assignment, const QString& copy);
    void takeUp(const PlayerTask& task);
    void takeUp(const HandoutTask& task) { handoutTask_ = task; }
    void leave();
    std::optional<Language> askLanguage(const Assignment& assignment);
    void follow(HandoutPage& page);
    bool isOverTheirPlayer() const;
    void refresh();
    void estimate();
    void showMark(const Result& result);
    void showBrief();
    /// Returns the rubric's section of the brief, in which each item's text stays plain text.
    static QString markdownOf(const Rubric& rubric);

    Ui::AssignmentBar ui_{};
    Assignment assignment_;
    std::optional<CodeTerms> playerTerms_; ///< Set while the task is to write a player.
    HandoutTask handoutTask_;              ///< Set while the task is a handout.
    GamePage* gamePage_ = nullptr;
    QWidget* front_ = nullptr;
    QPointer<HandoutPage> handoutPage_; ///< The handout's page, once it has been in front.
    bool isMarkStale_ = true;
    QPointer<QDialog> brief_;
    Task estimator_;
};

} // namespace warren
