#pragma once

#include "ui_TransportBar.h"

namespace warren {

/// Step back, Run, Step, the timeline, Replay, Reset and the speed slider, for any game.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* back;
        QAction* run;
        QAction* step;
        QAction* replay;
        QAction* reset;
    };

    explicit TransportBar(QWidget* parent = nullptr);

    void setActions(const Actions& actions);
    /// Shows where the cursor is, without reporting it as scrubbing.
    void setPosition(int cursor, int length, int marker);
    QSlider& speedSlider() const { return *ui_.speed; }

Q_SIGNALS:
    void scrubbed(int position);

private:
    Ui::TransportBar ui_{};
};

} // namespace warren
