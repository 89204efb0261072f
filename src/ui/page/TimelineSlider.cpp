#include "ui/page/TimelineSlider.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace warren {

TimelineSlider::TimelineSlider(QWidget* parent) : QSlider(parent) {
    setMinimumHeight(28);
}

void TimelineSlider::setMarker(int position) {
    marker_ = position;
    update();
}

int TimelineSlider::handleLength() const {
    return style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
}

void TimelineSlider::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    if (marker_ < 0)
        return;
    const int x = handleLength() / 2 + QStyle::sliderPositionFromValue(
                                           minimum(), maximum(), marker_, width() - handleLength());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xe8590c));
    painter.drawPolygon(QPolygon({QPoint(x - 6, 0), QPoint(x + 6, 0), QPoint(x, 10)}));
}

void TimelineSlider::mousePressEvent(QMouseEvent* event) {
    // With the handle under the pointer, the press goes on to start a drag.
    if (event->button() == Qt::LeftButton)
        setValue(QStyle::sliderValueFromPosition(
            minimum(), maximum(), event->pos().x() - handleLength() / 2, width() - handleLength()));
    QSlider::mousePressEvent(event);
}

} // namespace warren
