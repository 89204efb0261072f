#pragma once

#include <QWidget>

namespace warren {

/// A rounded panel that lies over the scene. It never takes keyboard input from the game.
class Card : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Resizes the card to `width` and the height that it needs, with its contents scaled.
    void fit(int width, double scale);

protected:
    /// Scales the children that do not inherit their size from the card's font.
    virtual void setScale(double scale) = 0;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace warren
