#include "ui/panels/grade/Chart.h"

#include "ui/common/Theme.h"

#include <QPainter>

#include <cmath>

namespace warren {

void Chart::setPlot(Plot plot) {
    plot_ = std::move(plot);
    setAccessibleName(plot_.title);
    update();
}

void Chart::paintValues(QPainter& painter, const QRectF& area, double low, double high) const {
    const QColor colour = theme::pick(0x2f7d46, 0x6fcf8b);
    const auto heightOf = [&](double value) {
        return area.bottom() - area.height() * (value - low) / (high - low);
    };
    const auto curveOf = [&](const std::vector<double>& values) {
        QPolygonF curve;
        for (const double value : values)
            curve.append({area.left() + area.width() * static_cast<double>(curve.size()) /
                                            static_cast<double>(values.size() - 1),
                          heightOf(value)});
        return curve;
    };
    if (plot_.isCurve) {
        painter.setPen(QPen(theme::pick(0xb45309, 0xf5b97a), 2, Qt::DashLine));
        painter.drawPolyline(curveOf(plot_.other));
        painter.setPen(QPen(colour, 2.5));
        painter.drawPolyline(curveOf(plot_.values));
        return;
    }
    const double width = area.width() / static_cast<double>(plot_.values.size());
    double left = area.left();
    for (const double value : plot_.values) {
        painter.fillRect(QRectF(QPointF(left + 0.5, heightOf(value)),
                                QPointF(left + width - 0.5, area.bottom())),
                         colour);
        left += width;
    }
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    if (plot_.values.empty())
        return;
    const double least =
        std::min(std::ranges::min(plot_.values), plot_.other.empty() ? 1 : plot_.other.back());
    const double most = std::ranges::max(plot_.values);
    // A curve's axis is cropped, or a good rabbit's curve would look flat.
    const double low = plot_.isCurve ? 1 - std::min(1.0, roundedUp(std::max(1 - least, 0.001))) : 0;
    const double high = plot_.isCurve   ? 1
                        : plot_.isShare ? roundedUp(std::max(most, 0.001))
                                        : 2 * std::ceil(std::max(most, 1.0) / 2);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = fontMetrics().height();
    const QRectF area = QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("99.95%") + 4,
                                                line * 1.6, -line, -line - 2);
    const QColor faint = palette().color(QPalette::PlaceholderText);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignHCenter,
                     fontMetrics().elidedText(plot_.title, Qt::ElideRight, width()));
    for (const double part : {0.0, 0.5, 1.0}) {
        const double y = area.bottom() - area.height() * part;
        const double value = low + (high - low) * part;
        painter.setPen(QPen(faint, 0.4));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(faint);
        painter.drawText(QRectF(0, y - line / 2, area.left() - 4, line), Qt::AlignRight,
                         plot_.isShare ? QString::number(value * 100) + '%'
                                       : QString::number(value));
        painter.drawText(
            QRectF(area.left() + area.width() * part - 40, area.bottom() + 2, 80, line),
            Qt::AlignCenter, QString::number(plot_.end * part));
    }
    paintValues(painter, area, low, high);
    double y = area.top();
    for (const auto& [name, place] : plot_.marks) {
        const double x = area.left() + area.width() * place / plot_.end;
        painter.setPen(QPen(palette().windowText(), 1, Qt::DotLine));
        painter.drawLine(QLineF(x, y, x, area.bottom()));
        const bool isLeft = place < plot_.end / 2;
        const double width = fontMetrics().horizontalAdvance(name) + 6;
        const QRectF label(isLeft ? x + 1 : x - 1 - width, y, width, line);
        painter.fillRect(label, palette().window());
        painter.drawText(label, Qt::AlignCenter, name);
        y += line;
    }
}

} // namespace warren
