#pragma once

#include "ui/play/GameController.h"

#include <QWidget>

namespace warren {

/// A button for each move, in a corner of the scene.
class MovePad : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Makes the buttons for another game, which come after `before` for the Tab key.
    /// The controller must outlast them.
    void setController(GameController& controller, QWidget* before);
    /// Sizes itself for buttons of `side` pixels, or less if that would be wider than `room`.
    void arrange(int side, int room);

private:
    QList<std::pair<QWidget*, Cell>> parts_;
    Size size_;
};

} // namespace warren
