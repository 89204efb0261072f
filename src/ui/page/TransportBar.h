#pragma once

#include "ui/play/GameController.h"
#include "ui_GameActions.h"
#include "ui_TransportBar.h"

namespace warren {

/// Under the scene: the controls for a game that is watched, or else for one played by hand, and
/// always the speed slider.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(QWidget* parent = nullptr);

    void setActions(const Ui::GameActions& actions);
    /// Shows the controls that suit the game, and where it is, without reporting scrubbing.
    void refresh(const GameController& game, const TimelineMarks& marks);
    QSlider& speedSlider() const { return *ui_.speed; }

Q_SIGNALS:
    void scrubbed(int step);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSpeed();

    Ui::TransportBar ui_{};
};

/// Makes a button stand for an action, with this icon, and a tip that gives its shortcut.
void bindButton(RoundButton* button, QAction* action, const QString& icon, const QString& tip);

} // namespace warren
