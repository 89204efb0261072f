#pragma once

#include "classroom/assignment/Assignment.h"
#include "ui_AssignmentDialog.h"

#include <QCheckBox>
#include <QMenu>

namespace warren {

/// All the terms of an assignment. It is accepted only when they go together.
class AssignmentDialog : public QDialog {
    Q_OBJECT

public:
    /// With a seed, these are a marking's terms. Without, it saves them as a file for students.
    AssignmentDialog(const Assignment& assignment, std::optional<Seed> seed, QWidget* parent);

    /// The terms that the window starts a game or a handout with. Throws InputError.
    static Assignment usualTerms(const QString& name);
    /// The filter for a file dialog.
    static QString filter();

    /// These two throw InputError.
    Assignment assignment() const;
    Seed seed() const { return parseSeed(ui_.markingSeed->text().trimmed()); }
    /// Where it was saved, if it was.
    const QString& path() const { return path_; }

    void accept() override;

private:
    void showAssignment(const Assignment& assignment);
    void changeSubject();
    void showOpponent();
    void chooseOpponent();
    void showBoards();
    void showStarter();
    void showWeights();
    void offerLevels();
    void addLevels(const QList<Board>& boards);
    void makeAutograder();
    void on(QAbstractButton* button, const std::function<void()>& action);

    Ui::AssignmentDialog ui_{};
    Assignment draft_; ///< Has what no box holds: the subject, opponent, levels and starter.
    bool isMarking_;
    QString path_;
    QMenu levels_;
    std::map<Language, QCheckBox*> languages_;
    QMap<QString, QDoubleSpinBox*> weights_;
};

} // namespace warren
