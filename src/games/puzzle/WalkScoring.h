#pragma once

#include "core/Scoring.h"

namespace warren::puzzle {

/// Scores Force Field: the fewer moves over par, the better.
class WalkScoring final : public Scoring {
public:
    WalkScoring();

    int spent(const Outcome& outcome) const override { return outcome.steps; }
    Totals begin(Size size) const override;
    QString againstBest(const Totals& own, const Totals* best) const override;
    QMap<QString, qint64> columns(const Totals& own, const Totals* best) const override;
    Plot plot(const Totals& own, const Totals* other) const override;
    std::optional<int> personalBest(const Outcome& outcome) const override;
    QString describeBest(int best) const override;

private:
    QString describeMean(const Totals& totals) const override;
    void chart(Totals& totals, const Outcome& outcome, bool hasFailed) const override;
};

} // namespace warren::puzzle
