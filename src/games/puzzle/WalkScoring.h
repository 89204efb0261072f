#pragma once

#include "core/Scoring.h"

namespace warren::puzzle {

/// The fewer moves over par, the better.
class WalkScoring final : public Scoring {
public:
    WalkScoring();

    int spent(const Outcome& outcome) const override { return outcome.steps; }
    double meanSpent(const Totals& totals) const override { return totals.mean(totals.steps); }
    QString spending(const Totals& totals) const override;
    QString againstBest(const Totals& own, const Totals* best) const override;
    QMap<QString, qint64> columns(const Totals& own, const Totals* best) const override;
    Plot plot(const Totals& own, const Totals* other) const override;
    std::optional<int> personalBest(const Outcome& outcome) const override;
    QString describeBest(int best) const override;

private:
    void chart(Totals& totals, const Outcome& outcome, bool hasFailed) const override;
};

} // namespace warren::puzzle
