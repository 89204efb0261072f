#pragma once

#include "ui/workspace/history/History.h"

#include <QWidget>

namespace warren {

/// Charts the grades of a player's versions, omitting any not comparable with the latest grade.
class ProgressChart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    struct Point {
        int version = 0;
        double share = 0;
    };

    void setVersions(const QList<Version>& versions);
    const QList<Point>& points() const { return points_; }
    /// Draws a ring round the point of `version`.
    void setChosen(int version);
    QPointF placeOf(qsizetype point) const;
    QSize sizeHint() const override { return {0, 7 * fontMetrics().height()}; }

Q_SIGNALS:
    void chosen(int version);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF area() const;

    QList<Point> points_;
    double floor_ = 0; ///< The value at the bottom of the vertical axis.
    int chosen_ = 0;
};

} // namespace warren
