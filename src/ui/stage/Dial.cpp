#include "ui/stage/Dial.h"

#include <QPainter>

namespace warren {

void Dial::setGauge(const Gauge& gauge) {
    gauge_ = gauge;
    update();
}

void Dial::paintEvent(QPaintEvent* event) {
    if (gauge_.figure.isEmpty()) {
        QLabel::paintEvent(event);
        return;
    }
    constexpr int fullTurn = 360 * 16;
    const double side = std::min(width(), height());
    QRectF ring(0, 0, side * 0.92, side * 0.92);
    ring.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(255, 255, 255, 45), side * 0.07));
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
