#pragma once

#include "classroom/assignment/Assignment.h"
#include "ui_AssignmentDialog.h"

#include <QCheckBox>
#include <QMenu>

namespace warren {

/// Edits all the terms of an assignment. The dialog closes with OK only if the terms are valid.
class AssignmentDialog : public QDialog {
    Q_OBJECT

public:
    /// With a seed, the dialog edits a marking's terms. Without one, it saves a file for students.
    AssignmentDialog(const Assignment& assignment, std::optional<Seed> seed, QWidget* parent);

    /// Returns the name filter for assignment files in a file dialog.
    static QString filter();

    /// assignment() and seed() read the form, and throw InputError if it is invalid.
    Assignment assignment() const;
    Seed seed() const { return parseSeed(ui_.markingSeed->text().trimmed()); }
    /// Returns where the assignment was saved, or an empty string if it was not.
    const QString& path() const { return path_; }

    void accept() override;

private:
    void showAssignment(const Assignment& assignment);
    void changeSubject();
    void showTask(const PlayerTask& task);
    void showTask(const HandoutTask& task);
    void readTask(PlayerTask& task, MarkScheme& scheme) const;
    void readTask(HandoutTask& task, MarkScheme& scheme) const;
    Assignment withCommonFields() const;
    void showOpponent(const PlayerTask& task);
    void chooseOpponent(PlayerTask& task);
    void showLevels(const QList<Board>& levels);
    void showFullMarks(std::optional<double> figure);
    void showStarter();
    /// Returns the due date with its offset from UTC, or an invalid time if there is none.
    QDateTime due() const;
    void showDue();
    void showRubric();
    void showWeights();
    void offerLevels();
    void addLevels(const QList<Board>& boards);
    void makeAutograder();
    void on(QAbstractButton* button, const std::function<void()>& action);

    Ui::AssignmentDialog ui_{};
    Assignment draft_; ///< Holds what no box does: the subject, opponent, levels, starter and
                       ///< rubric items.
    QList<Board> shownLevels_;
    bool isMarking_;
    QString path_;
    QMenu levels_;
    std::map<Language, QCheckBox*> languages_;
    QMap<QString, QDoubleSpinBox*> weights_;
};

} // namespace warren
