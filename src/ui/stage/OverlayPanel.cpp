#include "ui/stage/OverlayPanel.h"

#include <QPainter>

namespace warren {

void setTextColour(QLabel& label, const QColor& colour) {
    QPalette palette;
    palette.setColor(QPalette::WindowText, colour);
    label.setPalette(palette);
}

OverlayPanel::OverlayPanel(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void OverlayPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(backdrop_);
    painter.drawRoundedRect(rect(), 14, 14);
}

} // namespace warren
