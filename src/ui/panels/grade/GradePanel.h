#pragma once

#include "ui/panels/code/CodeTerms.h"
#include "ui/panels/grade/GradeJob.h"
#include "ui_GradePanel.h"

namespace warren {

/// Grades a player without holding up the window, and shows why it loses.
class GradePanel : public QWidget {
    Q_OBJECT

public:
    explicit GradePanel(QWidget* parent = nullptr);

    /// Offers the game's built-in players, `current`, and the program at `program`, if any.
    void setGame(const Board& board, const PlayerChoice& current, const QString& program,
                 LossGallery::MakeView makeView);
    /// Whom the next grade's games are against, unless they are an assignment's.
    void setOpponent(OpponentChoice opponent) { opponent_ = std::move(opponent); }
    /// An assignment's games take the place of the form's. Null for none.
    void setTerms(const CodeTerms* terms);
    void start();
    /// Grades one version of that program against another.
    void compare(const PlayerChoice& one, const PlayerChoice& other);
    /// Stops the batch, if one is running.
    void cancel();
    /// Shows the action as a button, or hides that if it is null.
    void offerRescue(QAction* action);

Q_SIGNALS:
    void aboutToGrade();
    /// The program's history may have gained a grade.
    void graded();
    void gameChosen(const warren::Board& board, const warren::PlayerChoice& player,
                    const warren::OpponentChoice& opponent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Who was last graded at a game, against whom, and how they did.
    struct Graded {
        PlayerChoice player;
        OpponentChoice opponent;
        std::optional<ComparedGrade> grading = {};
    };

    void listPlayers(const QString& graded, const QString& against);
    GradeJob jobAsChosen() const;
    void showGrading(const ComparedGrade& grading, bool isFinished);
    void showWords(const ComparedGrade& grading, bool isFinished);
    void showNothing(const QString& headline, const QString& details);

    Ui::GradePanel ui_{};
    const GameType* game_ = nullptr;
    LossGallery::MakeView makeView_ = nullptr;
    Board board_;
    PlayerChoice current_;
    OpponentChoice opponent_;
    QString program_;
    std::optional<CodeTerms> terms_;
    QList<PlayerChoice> versions_; ///< The two that were last compared.
    QList<PlayerChoice> players_;  ///< As they are listed.
    std::map<const GameType*, Graded> graded_;
    Task task_;
};

} // namespace warren
