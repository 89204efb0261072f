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

void TimelineSlider::setMarks(const TimelineMarks& marks) {
    if (std::exchange(marks_, marks) == marks)
        return;
    QStringList key;
    for (const auto& [isThere, words] :
         {std::pair{!marks.picked.isEmpty(), tr("Blue bars: the line that you clicked ran.")},
          {!marks.sightings.isEmpty(), tr("Orange marks above: the fox was in sight.")},
          {!marks.output.isEmpty(), tr("Dots below: your program printed something.")},
          {marks.failure >= 0, tr("The red cross: it failed.")}})
        if (isThere)
            key.append(words);
    setToolTip(key.join('\n'));
    update();
}

void TimelineSlider::paintMarks(QPainter& painter) const {
    const double unit = height() / 12.0;
    const double half = std::clamp((xOf(1) - xOf(0)) * 0.4, 0.75, unit);
    const auto each = [&](const QList<int>& steps, const QColor& colour, const auto& draw) {
        painter.setBrush(colour);
        double last = -1;
        for (const int step : steps)
            if (xOf(step) >= last + 1)
                draw(last = xOf(step));
    };
    each(marks_.picked, theme::pick(0x1a6fe0, 0x6cb2ff),
         [&](double x) { painter.drawRect(QRectF(x - half, 3 * unit, 2 * half, 6 * unit)); });
    each(marks_.sightings, theme::pick(0xe8590c, 0xffa057), [&](double x) {
        painter.drawPolygon(QPolygonF({{x - 1.2 * unit, 0}, {x + 1.2 * unit, 0}, {x, 2.8 * unit}}));
    });
    each(marks_.output, palette().windowText().color(),
         [&](double x) { painter.drawEllipse(QPointF(x, 10.8 * unit), 0.7 * unit, 0.7 * unit); });
    if (marks_.failure < 0)
        return;
    const QPointF centre(xOf(marks_.failure), 6 * unit);
    painter.setPen(QPen(theme::pick(0xd1242f, 0xff7b72), 1.3 * unit, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(3, 3) * unit, QPointF(3, -3) * unit})
        painter.drawLine(centre - arm, centre + arm);
    painter.setPen(Qt::NoPen);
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
    paintMarks(painter);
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
