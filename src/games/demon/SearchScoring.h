#pragma once

#include "core/Scoring.h"

namespace warren::demon {

/// The lower the cost, the better.
class SearchScoring final : public Scoring {
public:
    SearchScoring();

    int spent(const Outcome& outcome) const override { return outcome.figure; }
    double meanSpent(const Totals& totals) const override { return totals.mean(totals.figure); }
    QString spending(const Totals& totals) const override;
    QString againstBest(const Totals& own, const Totals* best) const override;
    QMap<QString, qint64> columns(const Totals& own, const Totals* best) const override;
    Plot plot(const Totals& own, const Totals* other) const override;
    std::optional<int> personalBest(const Outcome& outcome) const override;
    QString describeBest(int best) const override;

private:
    void chart(Totals& totals, const Outcome& outcome, bool hasFailed) const override;
};

} // namespace warren::demon
