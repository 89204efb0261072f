#pragma once

#include "ui_Stage.h"

namespace warren {

/// The scene of a game, edge to edge, with its score, its pad of moves and its cards over it.
/// They grow with it, and keep clear of the board wherever there is room.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(QWidget* parent = nullptr);

    BoardView& board() const { return *ui_.board; }
    /// The controller must outlast this widget's use of it.
    void setController(GameController& controller);
    /// Shows how the game stands. `offers` are for its ending, if it is at one.
    void refresh(const EndingCard::Offers& offers);
    void setTally(const QString& tally);
    /// Beside the code, there is only the board and the score.
    void setBare(bool bare);
    /// Makes the words large enough for the back of a room.
    void setPresenting(bool presenting);

    /// Shows how to play, until the next move.
    void teach();
    /// Each is false if no card is on show.
    bool acceptCard();
    bool dismissCard();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    bool isWide() const { return !isBare_ && width() * 3 >= height() * 4; }
    double scale() const;
    int position() const;
    void matchBackdrop();
    void reshape();
    void arrange();

    Ui::Stage ui_{};
    GameController* controller_ = nullptr;
    bool isBare_ = false;
    bool isPresenting_ = false;
    bool isEndingDismissed_ = false;
    int taughtAt_ = 0; ///< The position() when the help was shown.
};

} // namespace warren
