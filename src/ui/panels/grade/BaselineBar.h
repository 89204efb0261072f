#pragma once

#include "ui/common/Task.h"
#include "ui/workspace/history/History.h"

#include <QWidget>

namespace warren {

/// Formats an estimate as a whole percentage, as in "≈82%".
QString roughly(double share);

/// Shows where a grade stands among the built-in players, which this widget grades on the same
/// games. The bar runs from 0% to 100%.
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
    /// Returns where on the bar a share from 0 to 1 is drawn.
    double xOf(double share) const;

    QSize sizeHint() const override { return {0, 5 * fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void measure(int timeLimit);
    void describe();
    /// Returns where each baseline's label goes: under its tick, unless it would overlap another.
    QList<double> labelCentres() const;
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
