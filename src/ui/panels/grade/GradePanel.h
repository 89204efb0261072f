#pragma once

#include "ui/panels/code/CodeTerms.h"
#include "ui/panels/grade/GradeRequest.h"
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
    /// Sets the opponent for the next grade. An assignment's own opponent takes precedence.
    void setOpponent(OpponentChoice opponent) { opponent_ = std::move(opponent); }
    /// Grades on an assignment's games instead of the form's, or stops doing so if `terms` is null.
    void setTerms(const CodeTerms* terms);
    /// Returns the boards, the players and the opponent as they are set. Throws InputError.
    GradeRequest requestAsChosen() const;
    void start();
    /// Grades one version of the program in the editor against another.
    void compare(const PlayerChoice& one, const PlayerChoice& other);
    /// Stops any grade that is running.
    void cancel();
    /// Shows the action that searches for an escape as a button. Null hides the button.
    void offerRescue(QAction* action);

Q_SIGNALS:
    void aboutToGrade();
    void coachWanted();
    /// The program's history may have gained a grade.
    void graded();
    void gameChosen(const warren::Board& board, const warren::PlayerChoice& player,
                    const warren::OpponentChoice& opponent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The latest grade in one game, with its player and opponent.
    struct Graded {
        PlayerChoice player;
        OpponentChoice opponent;
        std::optional<ComparedGrade> grading = {};
    };

    void listPlayers(const QString& graded, const QString& against);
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
    QList<PlayerChoice> versions_; ///< The two versions that were last compared.
    QList<PlayerChoice> players_;  ///< In the order of the list of players.
    std::map<const GameType*, Graded> graded_;
    Task task_;
};

} // namespace warren
