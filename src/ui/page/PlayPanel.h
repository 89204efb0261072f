#pragma once

#include "ui/play/GameController.h"
#include "ui_PlayPanel.h"

namespace warren {

/// Beside the board: the buttons for playing by hand, and how to play.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* undo;
        QAction* hint;
        QAction* solve;
        QAction* nextLevel;
        QAction* reveal;
    };

    explicit PlayPanel(QWidget* parent = nullptr);

    void setActions(const Actions& actions);
    /// Lays out the pad for another game. The controller must outlast this widget's use of it.
    void setController(GameController& controller);
    void refresh(const GameController& controller);

private:
    Ui::PlayPanel ui_{};
    QStringList ledger_;
};

} // namespace warren
