#include "ui/page/Sliders.h"

#include "ui/common/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace warren {

JumpSlider::JumpSlider(QWidget* parent) : QSlider(parent) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

QSize JumpSlider::sizeHint() const {
    return {4 * fontMetrics().height(), fontMetrics().height() * 8 / 5};
}

double JumpSlider::xOf(int value) const {
    return inset() + (width() - 2 * inset()) * value / std::max(1, maximum());
}

void JumpSlider::mousePressEvent(QMouseEvent* event) {
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void JumpSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown())
        setValue(qRound((event->position().x() - inset()) / (width() - 2 * inset()) * maximum()));
}

void JumpSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

void TimelineSlider::setMarker(int step) {
    marker_ = step;
    update();
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/) {
    const double unit = height() / 12.0;
    const QRectF bar(inset(), 3 * unit, width() - 2 * inset(), 6 * unit);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(128, 128, 128, 60));
    painter.drawRoundedRect(bar, unit, unit);
    painter.setBrush(theme::pick(0xa9d796, 0x3d7a4d));
    painter.drawRoundedRect(QRectF(bar.topLeft(), QPointF(xOf(value()), bar.bottom())), unit, unit);
    painter.setBrush(theme::pick(0x1d5a30, 0xc4ecc9));
    painter.drawRoundedRect(QRectF(xOf(value()) - unit, unit / 2, 2 * unit, 11 * unit), unit, unit);
    if (marker_ < 0)
        return;
    const double x = xOf(marker_);
    painter.setBrush(QColor(0xe8590c));
    painter.drawPolygon(QPolygonF({{x - 3 * unit, 0}, {x + 3 * unit, 0}, {x, 6 * unit}}));
}

void SpeedSlider::paintEvent(QPaintEvent* /*event*/) {
    const double middle = height() / 2.0;
    const auto rampTo = [&](int value) {
        const double half = middle * (0.1 + 0.5 * value / maximum());
        return QPolygonF({{inset(), middle * 0.9},
                          {xOf(value), middle - half},
                          {xOf(value), middle + half},
                          {inset(), middle * 1.1}});
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(128, 128, 128, 90));
    painter.drawPolygon(rampTo(maximum()));
    painter.setBrush(theme::accent());
    painter.drawPolygon(rampTo(value()));
    painter.setPen(QPen(palette().window(), middle / 6));
    for (int mark = 10; mark < maximum(); mark += 10)
        painter.drawLine(QLineF(xOf(mark), 0, xOf(mark), height()));
    painter.setPen(QPen(theme::accent(), middle / 4));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(xOf(value()), middle), middle * 0.75, middle * 0.75);
}

void SpeedSlider::keyPressEvent(QKeyEvent* event) {
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        event->ignore();
    else
        JumpSlider::keyPressEvent(event);
}

} // namespace warren
