#pragma once

#include "core/Scoring.h"

#include <QWidget>

namespace warren {

/// Draws a Plot as a curve or a bar chart.
class Chart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setPlot(Plot plot);
    const Plot& plot() const { return plot_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintValues(QPainter& painter, const QRectF& area, double low, double high) const;

    Plot plot_;
};

} // namespace warren
