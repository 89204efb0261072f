#pragma once

#include "grading/batch/Grade.h"

#include <QWidget>

namespace warren {

/// A curve or bars over a numbered axis.
class Chart : public QWidget {
    Q_OBJECT

public:
    struct Plot {
        QString title;
        std::vector<double> values; ///< Evenly spread from 0 to `end`.
        double end = 100;
        bool isCurve = false;
        bool isShare = true;            ///< Whether values are fractions, or else counts.
        std::vector<double> other = {}; ///< A second curve, dashed.
        QList<std::pair<QString, double>> marks = {}; ///< Named places along the axis.
    };

    using QWidget::QWidget;

    void setPlot(Plot plot);
    const Plot& plot() const { return plot_; }

    /// The survival curve, or the spread of cost or of moves over par.
    static Plot plotOf(const Grading& grading);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintValues(QPainter& painter, const QRectF& area, double low, double high) const;

    Plot plot_;
};

} // namespace warren
