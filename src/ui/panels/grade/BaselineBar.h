#pragma once

#include "ui/common/Task.h"
#include "ui/panels/history/History.h"

#include <QWidget>

namespace warren {

/// Formats an estimate as a whole percentage, as in "≈82%".
QString roughly(double share);

/// Shows where a grade stands among the built-in players, which this widget grades on the same
/// games. Their ticks are evenly spaced, since the best differ by too little to see on a true
/// scale.
class BaselineBar : public QWidget {
    Q_OBJECT

public:
    struct Baseline {
        QString player;
        GradeSummary summary;
    };

    using QWidget::QWidget;

    /// Until `isFinished`, the baselines are only estimated, to leave the cores free for the grade.
    void setGrade(const Grade& grade, bool isFinished, const OpponentChoice& opponent = {});
    /// Stops grading the built-in players.
    void stopGrading();

    /// Returns the baselines, lowest first.
    const QList<Baseline>& baselines() const { return baselines_; }
    /// Maps a share to the bar: 0 at the lowest baseline, 1 at the highest, and a little beyond.
    double placeOf(double share) const;

    QSize sizeHint() const override { return {0, 5 * fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void measure(int timeLimit);
    void describe();
    QString figureOf(const Baseline& baseline) const;

    Batch batch_; ///< The games on which the baselines are measured.
    OpponentChoice opponent_;
    int timeLimit_ = 0; ///< The milliseconds that each baseline has been given to play.
    QList<Baseline> baselines_;
    QString player_;
    double share_ = 0;
    Interval interval_;
    Task task_;
};

} // namespace warren
