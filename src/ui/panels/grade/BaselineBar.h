#pragma once

#include "ui/common/Task.h"
#include "ui/panels/history/History.h"

#include <QWidget>

namespace warren {

/// An estimate as a percentage, which has no decimals to boast of.
QString roughly(double share);

/// Where a grade stands among the built-in players, whom it grades on the same games. The rungs
/// are evenly spaced, since the best players differ by too little to see on a plain scale.
class BaselineBar : public QWidget {
    Q_OBJECT

public:
    struct Rung {
        QString player;
        GradeSummary summary;
    };

    explicit BaselineBar(QWidget* parent = nullptr);

    /// Until it `isFinished`, the rungs are only estimated, to leave the cores to the grade.
    void setGrade(const Grade& grade, bool isFinished, const OpponentChoice& opponent = {});
    /// Stops grading the built-in players.
    void rest();
    /// The lowest first.
    const QList<Rung>& rungs() const { return rungs_; }
    /// From 0 at the lowest rung to 1 at the highest, and a little beyond for what is outside them.
    double placeOf(double share) const;
    QSize sizeHint() const override { return {0, 5 * fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void measure(int patience);
    void describe();
    QString figureOf(const Rung& rung) const;

    Batch batch_; ///< What the rungs are measured on.
    OpponentChoice opponent_;
    int patience_ = 0; ///< The time that each has been given, or is being.
    QList<Rung> rungs_;
    QString player_;
    double share_ = 0;
    Interval doubt_;
    Task task_;
};

} // namespace warren
