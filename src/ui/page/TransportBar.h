#pragma once

#include "ui/play/GameController.h"
#include "ui_GameActions.h"
#include "ui_TransportBar.h"

namespace warren {

/// The bar under the board: the speed slider, and the controls for watching or for playing by hand.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(QWidget* parent = nullptr);

    void setActions(const Ui::GameActions& actions);
    /// Shows the game's controls and current step, without a signal from timelineSlider().
    /// Beside the code, the only highlighted button is the workspace's Run.
    void setBesideCode(bool isBesideCode) {
        ui_.run->setLook(isBesideCode ? RoundButton::Plain : RoundButton::Primary);
    }
    void refresh(const GameController& game, const TimelineMarks& marks);
    QSlider& speedSlider() const { return *ui_.speed; }
    QSlider& timelineSlider() const { return *ui_.timeline; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSpeed();

    Ui::TransportBar ui_{};
};

} // namespace warren
