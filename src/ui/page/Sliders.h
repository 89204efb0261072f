#pragma once

#include "ui/play/TimelineMarks.h"

#include <QSlider>

namespace warren {

/// A slider that jumps to the pointer and follows it. Subclasses paint it.
class JumpSlider : public QSlider {
    Q_OBJECT

public:
    explicit JumpSlider(QWidget* parent = nullptr);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    /// Returns the margin at each end of the track.
    double inset() const { return height() / 2.0; }
    double xOf(int value) const;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
};

/// The game's progress bar, with the debugger's marks and an optional marker at one step.
class TimelineSlider : public JumpSlider {
    Q_OBJECT

public:
    using JumpSlider::JumpSlider;

    /// A step of -1 removes the marker.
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

/// The speed control, drawn as a knob on a ramp. It leaves the arrow keys to the game.
class SpeedSlider : public JumpSlider {
    Q_OBJECT

public:
    using JumpSlider::JumpSlider;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace warren
