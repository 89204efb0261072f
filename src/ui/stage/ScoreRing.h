#pragma once

#include "ui/play/Status.h"

#include <QLabel>

namespace warren {

/// Draws a Gauge as a number in a ring. The label's text serves screen readers, and is shown
/// instead if the gauge has no figure. The parent must be an OverlayPanel.
class ScoreRing : public QLabel {
    Q_OBJECT

public:
    using QLabel::QLabel;

    void setGauge(const Gauge& gauge);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintGauge(QPainter& painter, const QColor& background) const;

    Gauge gauge_;
    QImage cache_; ///< The ring is cached, because the scene behind may repaint every frame.
};

} // namespace warren
