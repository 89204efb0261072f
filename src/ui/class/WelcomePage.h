#pragma once

#include "classroom/assignment/Assignment.h"
#include "ui_WelcomePage.h"

namespace warren {

/// What the teacher's window shows while no marking is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    /// Returns the assignment by which the next download is marked, if the teacher has chosen any.
    const std::optional<Assignment>& terms() const { return terms_; }
    void setTerms(std::optional<Assignment> terms);
    /// Puts a marking first in the list of recent markings.
    static void noteRecent(const QString& path);

Q_SIGNALS:
    void assignmentWanted();
    void zipWanted();
    void folderWanted();
    void markingWanted();
    void markingChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Ui::WelcomePage ui_{};
    std::optional<Assignment> terms_;
};

} // namespace warren
