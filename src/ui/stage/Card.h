#pragma once

#include <QWidget>

namespace warren {

/// A sheet that lies over the scene. It never takes the keys from the game.
class Card : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Takes this width, and the height that it needs at `scale` times the usual size.
    void fit(int width, double scale);

protected:
    /// Sizes whatever does not simply follow the card's font.
    virtual void setScale(double scale) = 0;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace warren
