#pragma once

#include <QLabel>

namespace warren {

/// A click-through panel in the scene's backdrop colour, which keeps text legible over the board.
class OverlayPanel : public QWidget {
    Q_OBJECT

public:
    explicit OverlayPanel(QWidget* parent = nullptr);

    void setBackdrop(const QColor& colour) { backdrop_ = colour; }
    const QColor& backdrop() const { return backdrop_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor backdrop_;
};

/// Fixes a label's text colour, whatever the theme.
void setTextColour(QLabel& label, const QColor& colour);

} // namespace warren
