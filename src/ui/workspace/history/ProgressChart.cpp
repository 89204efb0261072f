#include "ui/workspace/history/ProgressChart.h"

#include "core/Text.h"
#include "ui/common/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace warren {

void ProgressChart::setVersions(const QList<Version>& versions) {
    points_.clear();
    std::optional<GradeSummary> latest;
    for (const Version& version : versions)
        latest = version.summary ? version.summary : latest;
    double least = 1;
    QStringList figures;
    for (const Version& version : versions) {
        if (latest && version.summary && version.summary->isComparableWith(*latest)) {
            points_.append({version.number, version.summary->share});
            least = std::min(least, version.summary->share);
            figures.append(percent(version.summary->share));
        }
    }
    // The axis is cropped, or a good player's small gains would look flat.
    floor_ = points_.isEmpty() ? 0 : 1 - std::min(1.0, roundedUp(std::max(1 - least, 0.01)));
    setAccessibleDescription(figures.join(", "));
    update();
}

void ProgressChart::setChosen(int version) {
    chosen_ = version;
    update();
}

QRectF ProgressChart::area() const {
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("99.5%") + 6, line * 0.6, -4,
                                   -line * 0.6);
}

QPointF ProgressChart::placeOf(qsizetype point) const {
    const double across = (static_cast<double>(point) + 0.5) / static_cast<double>(points_.size());
    return {area().left() + area().width() * across,
            area().bottom() - area().height() * (points_[point].share - floor_) / (1 - floor_)};
}

void ProgressChart::mousePressEvent(QMouseEvent* event) {
    if (points_.isEmpty())
        return;
    const double across = (event->position().x() - area().left()) / area().width();
    const auto point = static_cast<qsizetype>(across * static_cast<double>(points_.size()));
    Q_EMIT chosen(points_[std::clamp<qsizetype>(point, 0, points_.size() - 1)].version);
}

void ProgressChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor faint = palette().color(QPalette::PlaceholderText);
    painter.setPen(faint);
    if (points_.isEmpty()) {
        painter.drawText(rect(), static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap,
                         tr("Grade your player (Ctrl+G), and its progress is drawn here."));
        return;
    }
    const double line = fontMetrics().height();
    for (const double part : {0.0, 0.5, 1.0}) {
        const double y = area().bottom() - area().height() * part;
        painter.drawText(QRectF(0, y - line / 2, area().left() - 4, line), Qt::AlignRight,
                         QString::number(100 * (floor_ + (1 - floor_) * part)) + '%');
        painter.fillRect(QRectF(area().left(), y, area().width(), 0.4), faint);
    }
    QPolygonF curve;
    for (qsizetype point = 0; point < points_.size(); ++point)
        curve.append(placeOf(point));
    const QColor colour = theme::pick(0x2f7d46, 0x6fcf8b);
    painter.setPen(QPen(colour, 2));
    painter.drawPolyline(curve);
    for (qsizetype point = 0; point < points_.size(); ++point) {
        const bool isChosen = points_[point].version == chosen_;
        painter.setBrush(isChosen ? palette().base().color() : colour);
        painter.drawEllipse(curve[point], isChosen ? 5 : 2, isChosen ? 5 : 2);
    }
}

} // namespace warren
