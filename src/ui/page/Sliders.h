#pragma once

#include "ui/play/TimelineMarks.h"

#include <QSlider>

namespace warren {

/// A slider that jumps to the pointer and follows it, and that leaves its looks to a subclass.
class JumpSlider : public QSlider {
    Q_OBJECT

public:
    explicit JumpSlider(QWidget* parent = nullptr);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    /// The room at each end, which is half the height.
    double inset() const { return height() / 2.0; }
    double xOf(int value) const;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
};

/// A bar that fills as the game goes, and can point out one step, and the debugger's.
class TimelineSlider : public JumpSlider {
    Q_OBJECT

public:
    using JumpSlider::JumpSlider;

    /// -1 for none.
    void setMarker(int step);
    void setMarks(const TimelineMarks& marks);
    const TimelineMarks& marks() const { return marks_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintMarks(QPainter& painter) const;

    TimelineMarks marks_;
    int marker_ = -1;
};

/// A knob on a ramp. It leaves the arrow keys to the game.
class SpeedSlider : public JumpSlider {
    Q_OBJECT

public:
    using JumpSlider::JumpSlider;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace warren
