#include "ui/stage/StarRow.h"

#include "games/Stars.h"
#include "ui/common/Theme.h"

#include <QPainter>
#include <QtMath>

namespace warren {

void drawStars(QPainter& painter, const QRectF& rect, double lit, bool isAssisted) {
    QPolygonF shape;
    for (int corner = 0; corner < 10; ++corner)
        shape.append(QPointF(qSin(corner * M_PI / 5), -qCos(corner * M_PI / 5)) *
                     (corner % 2 == 0 ? 0.46 : 0.21));
    const QColor metal = isAssisted ? theme::pick(0x9db9dd, 0xcfe0f5) : QColor(0xf5b301);
    for (int star = 0; star < mostStars; ++star) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(rect.center() + QPointF((star - 1) * 1.1, 0.04) * rect.height());
        painter.scale(rect.height(), rect.height());
        painter.setPen(
            QPen(QColor(140, 140, 140), 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(shape);
        if (const double growth = std::min(1.0, lit - star); growth > 0) {
            painter.scale(growth, growth);
            painter.setPen(QPen(metal, 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(metal);
            painter.drawPolygon(shape);
        }
        painter.restore();
    }
}

QString describeStars(int stars, bool isAssisted) {
    return (isAssisted ? StarRow::tr("%1 of %2 stars, with help.") : StarRow::tr("%1 of %2 stars."))
        .arg(stars)
        .arg(mostStars);
}

StarRow::StarRow(QWidget* parent) : QWidget(parent) {
    lighting_.setStartValue(0.0);
    lighting_.setEndValue(1.0);
    connect(&lighting_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&lighting_, &QVariantAnimation::finished, this, qOverload<>(&QWidget::update));
}

void StarRow::setStars(int stars, bool isAssisted, bool animates) {
    stars_ = stars;
    isAssisted_ = isAssisted;
    setAccessibleName(describeStars(stars, isAssisted));
    setVisible(stars > 0);
    if (animates && stars > 0) {
        lighting_.setDuration(200 * stars);
        lighting_.start();
    }
    update();
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool isLighting = lighting_.state() == QAbstractAnimation::Running;
    drawStars(painter, rect(), stars_ * (isLighting ? lighting_.currentValue().toDouble() : 1),
              isAssisted_);
}

} // namespace warren
