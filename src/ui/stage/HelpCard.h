#pragma once

#include "ui/play/GameController.h"
#include "ui/stage/Card.h"
#include "ui_HelpCard.h"

namespace warren {

/// Teaches a game while it is played, one short step at a time.
class HelpCard : public Card {
    Q_OBJECT

public:
    explicit HelpCard(QWidget* parent = nullptr);

    /// Shows the first of these steps.
    void start(const QList<GameController::TutorialStep>& steps);
    /// Shows the next step, or hides the card after the last.
    void advance();
    /// Advances if the step that is showing asked for this move.
    void noteMove(Action action);

Q_SIGNALS:
    /// The card has a new step, or has hidden itself.
    void changed();

protected:
    void setScale(double scale) override;

private:
    void showStep(qsizetype index);

    Ui::HelpCard ui_{};
    QList<GameController::TutorialStep> steps_;
    qsizetype index_ = 0;
};

} // namespace warren
