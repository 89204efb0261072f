#pragma once

#include <QLabel>

namespace warren {

/// A patch of the scene's own colour behind words, so that they show on anything. Clicks pass
/// through it.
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

/// Gives a label one colour of text, whatever the theme.
void setInk(QLabel& label, const QColor& colour);

} // namespace warren
