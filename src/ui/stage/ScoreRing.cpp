#include "ui/stage/ScoreRing.h"

#include "ui/play/Shapes.h"
#include "ui/stage/OverlayPanel.h"

#include <QPainter>

namespace warren {

void ScoreRing::setGauge(const Gauge& gauge) {
    if (std::exchange(gauge_, gauge) == gauge)
        return;
    cache_ = {};
    update();
}

void ScoreRing::paintEvent(QPaintEvent* event) {
    if (gauge_.figure.isEmpty()) {
        QLabel::paintEvent(event);
        return;
    }
    const QColor background = static_cast<const OverlayPanel*>(parentWidget())->backdrop();
    if (cache_.size() != size() * devicePixelRatio() || cache_.pixelColor(0, 0) != background) {
        cache_ = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
        cache_.setDevicePixelRatio(devicePixelRatio());
        cache_.fill(background);
        QPainter painter(&cache_);
        painter.setRenderHint(QPainter::Antialiasing);
        paintGauge(painter, background);
    }
    QPainter(this).drawImage(QPoint(), cache_);
}

void ScoreRing::paintGauge(QPainter& painter, const QColor& background) const {
    constexpr int fullTurn = 360 * 16;
    const double side = std::min(width(), height());
    QRectF ring(0, 0, side * 0.92, side * 0.92);
    ring.moveCenter(QRectF(rect()).center());
    painter.setPen(QPen(blend(background, Qt::white, 0.18), side * 0.07));
    painter.drawEllipse(ring);
    painter.setPen(QPen(QColor(gauge_.isAlarm     ? 0xff922b
                               : gauge_.share > 1 ? 0xffd43b
                                                  : 0xd3f5a5),
                        side * 0.07, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(ring, fullTurn / 4, -qRound(fullTurn * std::min(1.0, gauge_.share)));

    const auto write = [&](const QString& words, double size, double middle, double room,
                           bool isBold) {
        QFont face = font();
        face.setBold(isBold);
        face.setPixelSize(std::max(1, qRound(side * size)));
        const double fit =
            std::min(1.0, side * room / std::max(1, QFontMetrics(face).horizontalAdvance(words)));
        face.setPixelSize(std::max(1, static_cast<int>(face.pixelSize() * fit)));
        painter.setFont(face);
        painter.drawText(QRectF(rect()).translated(0, side * middle), Qt::AlignCenter, words);
    };
    painter.setPen(Qt::white);
    write(gauge_.figure, 0.34, -0.08, 0.64, true);
    write(gauge_.caption, 0.11, 0.17, 0.68, false);
}

} // namespace warren
