#pragma once

#include "ui/common/PlayerChoice.h"
#include "ui/common/Task.h"
#include "ui_GradePanel.h"

namespace warren {

/// Grades a player without holding up the window, and shows why it loses.
class GradePanel : public QWidget {
    Q_OBJECT

public:
    explicit GradePanel(QWidget* parent = nullptr);

    /// Offers the game's built-in players, `current`, and the program at `program`, if any.
    void setGame(const Board& board, const PlayerChoice& current, const QString& program);
    void start();
    /// Stops the batch, if one is running.
    void cancel();
    /// Shows the action as a button, or hides that if it is null.
    void offerRescue(QAction* action);

Q_SIGNALS:
    void aboutToGrade();
    void gameChosen(const warren::Board& board, const warren::PlayerChoice& player);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showGrading(const Grading& grading);
    void showNothing(const QString& headline, const QString& details);

    Ui::GradePanel ui_{};
    const GameType* game_ = nullptr;

    QList<PlayerChoice> players_;
    QString playing_;
    /// For each game, who was last graded and how they did.
    std::map<const GameType*, std::pair<PlayerChoice, std::optional<Grading>>> graded_;
    /// For each program, the last two different builds that were graded, the later first.
    std::map<QString, std::vector<Contestant>> versions_;
    Task task_;
};

} // namespace warren
