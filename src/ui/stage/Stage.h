#pragma once

#include "ui_Stage.h"

namespace warren {

/// Shows a game's board edge to edge, with the score, the move pad and the cards on top. These
/// overlays scale with the stage, and keep clear of the board when there is room.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(QWidget* parent = nullptr);

    BoardView& board() const { return *ui_.board; }
    /// The controller must stay alive for as long as the stage uses it.
    void setController(GameController& controller);
    /// Updates the overlays from the controller. `offers` are the ending card's buttons.
    void refresh(const EndingCard::Offers& offers);
    /// Sets the text beside the board, such as the count of games won.
    void setTally(const QString& tally) { ui_.tally->setText(tally); }
    /// A compact stage, used beside the code editor, shows only the board and the score.
    void setCompact(bool compact);
    /// Enlarges the text for a projector.
    void setPresenting(bool presenting);

    /// Starts the tutorial, above the board.
    void showHowToPlay();
    /// acceptCard() and dismissCard() return false if no card is showing.
    bool acceptCard();
    bool dismissCard();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    bool isWide() const { return !isCompact_ && width() * 3 >= height() * 4; }
    double scale() const;
    /// Lays the help card across the top of `band`, and returns its lower edge, or 0 if it is
    /// hidden.
    int placeHelp(const QRect& band);
    void matchBackdrop();
    void rescale();
    void arrange();

    Ui::Stage ui_{};
    GameController* controller_ = nullptr;
    bool isCompact_ = false;
    bool isPresenting_ = false;
    bool isEndingDismissed_ = false;
    int lastMoveTaught_ = -1; ///< The last of the player's moves that the help card was told of.
};

} // namespace warren
