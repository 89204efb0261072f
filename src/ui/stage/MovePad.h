#pragma once

#include "ui/play/GameController.h"

#include <QWidget>

namespace warren {

/// A grid with a button for each move, shown over the scene.
class MovePad : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Recreates the buttons for a game, placing them after `before` in the tab order. The
    /// controller must outlive the buttons.
    void setController(GameController& controller, QWidget* before);
    /// Lays out buttons of `side` pixels, or smaller ones if the pad would exceed `maxWidth`.
    void arrange(int side, int maxWidth);

private:
    QList<std::pair<QWidget*, Cell>> parts_;
    Size size_;
};

} // namespace warren
