#pragma once

#include "ui/play/Status.h"

#include <QLabel>

namespace warren {

/// A game's one number, in a ring. Its text says the same in a sentence, for a screen reader,
/// and is what shows for a game that has no such number. Its parent must be a OverlayPanel.
class ScoreRing : public QLabel {
    Q_OBJECT

public:
    using QLabel::QLabel;

    void setGauge(const Gauge& gauge);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintGauge(QPainter& painter, const QColor& ground) const;

    Gauge gauge_;
    QImage kept_; ///< The scene behind it may be painted again for every frame.
};

} // namespace warren
