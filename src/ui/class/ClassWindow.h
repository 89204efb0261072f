#pragma once

#include "classroom/ClassGrader.h"
#include "ui/class/ClassTable.h"
#include "ui/class/StoredClass.h"
#include "ui/common/PlayerChoice.h"
#include "ui/common/Task.h"
#include "ui_ClassWindow.h"

#include <QSortFilterProxyModel>

namespace warren {

/// Grades a class's download. Each download keeps its own terms, so that Grade resumes an
/// interrupted run, and reopening one gives the same marks.
class ClassWindow : public QDialog {
    Q_OBJECT

public:
    explicit ClassWindow(QWidget* parent = nullptr);

    /// Reads a folder or archive, takes the game from its players, and grades it.
    void gradePath(const QString& path);

Q_SIGNALS:
    void gameChosen(const warren::Board& board, const warren::PlayerChoice& player);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setUpTerms();
    void showTermsOf(const QString& path);
    void suitGame();
    void setUpTable();
    void connectExports();
    void read();
    void begin(const QString& path, const std::shared_ptr<const Download>& download);
    void grade();
    void showWarnings();
    void regradeWith(const QString& file);
    void showProgress();
    void showStudent();
    int currentStudent() const;
    Pick currentPick() const;
    Marking marking() const;
    const GameType& chosenGame() const;

    Ui::ClassWindow ui_{};
    ClassTable table_;
    QSortFilterProxyModel sorted_;
    std::shared_ptr<const Download> download_;
    QString path_;                      ///< Of the class in the table,
    StoredClass terms_;                 ///< its terms,
    const GameType* written_ = nullptr; ///< and the game that its players are written for.
    bool confined_ = true;
    bool hasChosenGame_ = false;
    Task task_;
};

} // namespace warren
