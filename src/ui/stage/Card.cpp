#include "ui/stage/Card.h"

#include "ui/common/Theme.h"

#include <QAbstractButton>
#include <QLayout>
#include <QPainter>

namespace warren {

void Card::fit(int width, double scale) {
    const int margin = qRound(16 * scale);
    setFont(theme::font(1.05 * scale));

    for (QAbstractButton* button : findChildren<QAbstractButton*>())
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setScale(scale);
    layout()->setContentsMargins(margin, margin, margin, margin);
    layout()->setSpacing(margin / 2);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    resize(width, heightForWidth(width));
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 128, 128, 120));
    painter.setBrush(theme::isDark() ? palette().window() : palette().base());
    const double radius = fontMetrics().height();
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

} // namespace warren
