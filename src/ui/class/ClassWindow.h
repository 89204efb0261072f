#pragma once

#include "core/Settings.h"
#include "ui/class/ClassTable.h"
#include "ui/common/PlayerChoice.h"
#include "ui/common/Task.h"
#include "ui_ClassWindow.h"

#include <QSortFilterProxyModel>

namespace warren {

/// Grades a class's download. It remembers its terms, so that Grade resumes an interrupted run.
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
    void setUpTable();
    void connectExports();
    void read();
    void grade();
    void regradeWith(const QString& file);
    void showProgress();
    void showStudent();
    int currentStudent() const;
    Setting<QVariantMap> storedChoices() const;
    QMap<QString, QString> choices() const;
    const GameType& chosenGame() const;

    Ui::ClassWindow ui_{};
    ClassTable table_;
    QSortFilterProxyModel sorted_;
    std::shared_ptr<const Download> download_;
    QString path_;
    bool confined_ = true;
    bool hasChosenGame_ = false;
    Task task_;
};

} // namespace warren
